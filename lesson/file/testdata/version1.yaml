# Kernelscope's lesson. Copy this file, edit it, and start the server with -lesson FILE.
# docs/lesson-file.md describes every field.
cards:
  - id: street
    title: { en: The widest street, zh: 最宽的街道 }
    steps:
      - scene: { data: { name: blobs, n: 60 }, kernel: { name: linear }, C: 1000 }
        show: { model: hidden, rise: 0 }
        challenge: line
        stage: input
        text:
          en: |
            Many lines separate these two classes. The safest runs down the middle of the widest empty street.
            Drag the two handles to find it.
          zh: |
            能把这两类点分开的直线有很多，最稳妥的一条位于最宽的空白街道正中。
            拖动两个圆点，把它找出来。
      - show: { model: default }
        claims: [train = 100, support <= 3, inside = 0]
        stage: input
        text:
          en: |
            A **support vector machine** (SVM) finds that line. Its street, the **margin**, is {margin} wide.
            It gives every point $p$ a score, $f(p)$: 0 on the line, and ±1 at the dashed kerbs. The sign is the class.
          zh: |
            **支持向量机**（SVM）找的就是这条线。它的街道叫作**间隔**，宽 {margin}。
            它给每个点 $p$ 打一个分 $f(p)$：在直线上为 0，在两条虚线（街道边缘）上为 ±1。得分的正负就是类别。

  - id: support
    title: { en: A few points hold it up, zh: 少数点撑起边界 }
    steps:
      - scene: { data: { name: blobs, n: 100, noise: 0.4 }, kernel: { name: linear }, C: 1 }
        stage: input
        show: { model: hidden, rise: 0 }
        text:
          en: |
            The points that decide where the street goes are its **support vectors**. Now that the classes overlap, where will they be?
          zh: |
            决定街道位置的点叫作**支持向量**。现在两类点有了重叠，支持向量会在哪里？
        choices:
          - { en: All exactly on the kerbs, zh: 全都恰好在街道边缘上 }
          - { en: "On the kerbs, in the street, or even across it", zh: 在边缘上、街道里，甚至街道对面 }
        answer: 2
      - show: { model: default }
        controls: [C]
        claims: [inside >= 10, wrong >= 1]
        stage: input
        text:
          en: |
            Of the {support} ringed support vectors, {inside} have left their kerb, and {wrong} are on the wrong side.
            $C$ is the price of trespassing. Lower it and the street widens.
          zh: |
            带圈的 {support} 个支持向量中，有 {inside} 个越过了边缘，其中 {wrong} 个落到了错误的一侧。
            $C$ 是越界的代价。调小它，街道就会变宽。

  - id: lift
    title: { en: "When no line works, lift", zh: 直线不行，就升维 }
    steps:
      - scene: { data: { name: circles }, kernel: { name: linear }, C: 10 }
        show: { rise: 0 }
        controls: [data]
        claims: [train <= 70]
        stage: input
        text:
          en: |
            Circles, XOR and moons defeat every straight line. Here a linear SVM gets {train} right.
          zh: |
            面对同心圆、异或和双月，任何直线都无能为力。线性 SVM 在这里只分对了 {train}。
      - scene: { kernel: { name: map, map: [x, y, x^2+y^2] } }
        show: { model: hidden }
        stage: lift
        text:
          en: |
            So give each point a height, with a **map**
            $T(x, y) = (x, y, x^2 + y^2)$
            Does $T$ need to know a point’s class?
          zh: |
            那就用一个**映射**给每个点加上高度：
            $T(x, y) = (x, y, x^2 + y^2)$
            $T$ 需要知道点的类别吗？
        choices:
          - { en: "Yes, to lift the classes apart", zh: 需要，才能把两类分开 }
          - { en: "No, only where the point is", zh: 不需要，只看点的位置 }
        answer: 2
      - show: { rise: default }
        stage: lift
        text:
          en: |
            $T$ never sees the labels. Points far from the centre rise higher, whatever their class. This new space is the **feature space**.
          zh: |
            $T$ 从不使用标签。无论属于哪一类，离中心越远的点升得越高。这个新空间叫作**特征空间**。
      - show: { model: default, cam: along }
        stage: lift
        claims: [train = 100]
        text:
          en: |
            Up here, a linear SVM finds a flat **plane** that gets {train} right. Seen edge on, it is a street again.
          zh: |
            在这里，线性 SVM 找到了一个平直的**超平面**，分对了 {train}。沿着它看过去，又是一条街道。

  - id: new-point
    title: { en: Flat up there is curved down here, zh: 上面是平的，下面是弯的 }
    steps:
      - scene: { data: { name: circles }, kernel: { name: map, map: [x, y, x^2+y^2] }, C: 10 }
        show: { tab: probe, probe: "0.55,-0.6" }
        stage: pictures
        text:
          en: |
            To classify a new point $p$, lift it and see which side of the plane it is on.
            Drag $p$ across the boundary, and watch it pass through the plane.
          zh: |
            要给新的点 $p$ 分类，就把它升维，看它落在超平面的哪一侧。
            把 $p$ 拖过边界，看它如何穿过超平面。
      - show: { tab: default, probe: default, cam: "0,90,1.25" }
        stage: lift
        text:
          en: |
            Now look from above. The plane cuts the bowl in a ring, and that ring is the boundary. The SVM never bent anything: the map did.
          zh: |
            现在从正上方看。超平面与碗面相交成一个圆，这个圆就是决策边界。SVM 没有弯曲任何东西，弯曲来自映射。

  - id: xor
    title: { en: "Will any lift do?", zh: 随便升维都行吗？ }
    steps:
      - scene: { data: { name: xor }, kernel: { name: map, map: [x, y, x^2+y^2] }, C: 100 }
        show: { model: hidden, rise: 0 }
        text:
          en: |
            This is XOR, with each class in two opposite corners. Will the same bowl separate it?
          zh: |
            这是异或数据，每一类占据两个对角。同一个碗面能把它分开吗？
        choices:
          - { en: "Yes", zh: 能 }
          - { en: "No", zh: 不能 }
        answer: 2
      - show: { model: default, rise: default }
        stage: lift
        claims: [train <= 75]
        text:
          en: |
            Both classes rise alike, and the plane gets only {train} right. A dimension helps only if it measures what tells the classes apart.
          zh: |
            两类点升得一样高，超平面只分对了 {train}。新的维度必须能反映两类的差别才有用。
      - scene: { kernel: { name: map, map: [x, y, x*y] } }
        controls: [map]
        stage: lift
        claims: [train = 100]
        text:
          en: |
            The product $xy$ is positive in two corners and negative in the other two, so the saddle separates XOR. The map you have chosen gets {train}.
          zh: |
            乘积 $xy$ 在两个对角为正，在另两个对角为负，所以马鞍面能分开异或。当前所选映射的准确率是 {train}。

  - id: moons
    title: { en: Invent a map, zh: 自己设计一个映射 }
    steps:
      - scene: { data: { name: moons }, kernel: { name: map, map: [x, y, x^2+y^2] }, C: 100 }
        controls: [formulas]
        goal: [train >= 99]
        text:
          en: |
            Type a third coordinate, in the style of x*y or sin(3*x), that separates the moons. A hint: the boundary has to go up, down and up again as $x$ grows.
          zh: |
            输入第三个坐标的公式（写法如 x*y 或 sin(3*x)），把两个月牙分开。提示：随着 $x$ 增大，边界需要先上升、再下降、再上升。
      - scene: { kernel: { name: map, map: [x, y, x^3] } }
        controls: [formulas]
        text:
          en: |
            One answer is $x^3$. But you had to look at the data to find it, and with a hundred columns you cannot look.
          zh: |
            一个答案是 $x^3$。可是你得先看到数据才想得出来，而当数据有上百列时，你根本没法看。

  - id: cost
    title: { en: Lifting gets expensive, zh: 升维的代价 }
    steps:
      - scene: { data: { name: circles }, kernel: { name: poly, degree: 2, c: 1 }, C: 10 }
        stage: lift
        claims: [train = 100]
        text:
          en: |
            Why not use every product, and let the SVM choose? Up to degree 2, two coordinates become five, and a constant.
            $(x, y) \mapsto (x, y, x^2, xy, y^2, 1)$
            The picture can now show only three directions of that space.
          zh: |
            何不把所有乘积都用上，让 SVM 自己挑？取到二次项，两个坐标就变成五个，外加一个常数。
            $(x, y) \mapsto (x, y, x^2, xy, y^2, 1)$
            图中现在只能显示这个空间的三个方向。
      - show: { tab: savings, dim: 784, power: 5 }
        text:
          en: |
            For a small image of 784 pixels and degree 5, the lifted data fits in no computer, and some useful maps never end. The table’s last column is the way out.
          zh: |
            对于 784 个像素的小图片，取 5 次时，升维后的数据没有计算机装得下。有些好用的映射甚至有无穷多个坐标。表格的最后一列就是出路。

  - id: trick
    title: { en: The kernel trick, zh: 核技巧 }
    steps:
      - scene: { data: { name: circles }, kernel: { name: poly, degree: 2, c: 1 }, C: 10 }
        text:
          en: |
            The SVM uses lifted points only in **dot products**: multiply matching coordinates, and add. A **kernel** is a short cut:
            $K(a, b) = T(a) \cdot T(b)$
            What does $K$ give you?
          zh: |
            SVM 只在**内积**（对应坐标相乘再相加）中用到升维后的点。**核函数**就是求这个内积的捷径：
            $K(a, b) = T(a) \cdot T(b)$
            $K$ 的结果是什么？
        choices:
          - { en: A lifted point, zh: 一个升维后的点 }
          - { en: One number, zh: 一个数 }
        answer: 2
      - show: { tab: trick }
        controls: [degree]
        text:
          en: |
            $K$ is not the map. This **polynomial** kernel takes two points and gives the same number as lifting both, with no lifting. **That is the trick.**
          zh: |
            $K$ 不是映射。这个**多项式核**接收两个点，给出的数和先升维再求内积的结果相同，却无需升维。**这就是核技巧。**
      - show: { tab: twice }
        controls: [degree]
        text:
          en: |
            The whole model needs only $K$. Each support vector $x_i$ votes for its label $y_i$ (±1), with a weight $\alpha_i$:
            $f(p) = \sum_i \alpha_i y_i K(x_i, p) + b$
            Train it both ways, and the boundaries agree.
          zh: |
            整个模型只需要 $K$。每个支持向量 $x_i$ 以权重 $\alpha_i$ 为自己的标签 $y_i$ (±1) 投票：
            $f(p) = \sum_i \alpha_i y_i K(x_i, p) + b$
            两种方法各训练一次，得到的边界完全一致。

  - id: rbf
    title: { en: Infinitely many dimensions, zh: 无穷多个维度 }
    steps:
      - scene: { data: { name: spirals, n: 300 }, kernel: { name: rbf, sigma: 0.15 }, C: 10 }
        claims: [train = 100]
        text:
          en: |
            The **RBF** kernel’s map never ends, yet $K$ is short:
            $K(a, b) = \exp(-{\|a - b\|}^2 / (2 \sigma^2))$
            Libraries use $\gamma = 1 / (2 \sigma^2)$. Which smooths the boundary?
          zh: |
            **高斯核**（RBF）的映射有无穷多维，$K$ 却很简短：
            $K(a, b) = \exp(-{\|a - b\|}^2 / (2 \sigma^2))$
            程序库通常改用 $\gamma = 1 / (2 \sigma^2)$。怎样能让边界更平滑？
        choices:
          - { en: A larger $\sigma$, zh: 增大 $\sigma$ }
          - { en: A larger $\gamma$, zh: 增大 $\gamma$ }
          - { en: "Either: they grow together", zh: 都可以，两者同增同减 }
        answer: 1
      - scene: { kernel: { name: rbf, sigma: 0.8 } }
        controls: [sigma]
        claims: [train <= 90]
        text:
          en: |
            $\sigma$ is how far each point’s vote reaches, and $\gamma$ moves the opposite way. At $\sigma$ = {sigma}, $\gamma$ is {gamma} and {train} of the points are right. Find a $\sigma$ that follows the arms.
          zh: |
            $\sigma$ 是每个点的影响范围，$\gamma$ 的变化方向正好相反。当 $\sigma$ = {sigma} 时，$\gamma$ 为 {gamma}，准确率为 {train}。找一个能贴合螺旋的 $\sigma$。

  - id: not-a-kernel
    title: { en: Not every similarity will do, zh: 相似度不都是核 }
    steps:
      - scene: { data: { name: moons }, kernel: { name: sigmoid, c: 0 }, C: 10 }
        text:
          en: |
            After the polynomial and RBF, the third usual choice is the **sigmoid**:
            $K(a, b) = \frac{1}{1 + \exp(-a \cdot b - c)}$
            Is there a map $T$ behind it?
          zh: |
            除了多项式核和高斯核，第三种常见选择是 **Sigmoid 核**：
            $K(a, b) = \frac{1}{1 + \exp(-a \cdot b - c)}$
            它背后有对应的映射 $T$ 吗？
        choices:
          - { en: "Yes: every similarity has one", zh: 有，任何相似度都有 }
          - { en: Usually not, zh: 通常没有 }
        answer: 2
      - show: { tab: gram }
        controls: [kernel]
        text:
          en: |
            The bars are the **eigenvalues** of the table of $K$. With true dot products they are squared lengths, so never negative. The sigmoid has negative ones, so there is no feature space to draw. Compare it with RBF.
          zh: |
            柱状图是 $K$ 的数值表的**特征值**。如果 $K$ 真是内积，它们就是长度的平方，不可能为负。Sigmoid 核却有负的特征值，所以不存在可画的特征空间。和高斯核比一比。

  - id: overfit
    title: { en: Perfect and useless, zh: 完美却无用 }
    steps:
      - scene: { data: { name: moons, n: 100, noise: 0.3 }, kernel: { name: rbf, sigma: 0.5 }, C: 100 }
        show: { test: 1, lift: height }
        controls: [sigma]
        goal: [train = 100, test <= 85]
        text:
          en: |
            The hollow **test points** took no part in training. Find a $\sigma$ that is perfect on the training points and poor on these.
          zh: |
            空心的**测试点**没有参与训练。找一个 $\sigma$，让模型在训练点上全对，在测试点上却很差。
      - scene: { kernel: { name: rbf, sigma: 0.025 } }
        show: { test: default }
        claims: [test <= 75]
        controls: [sigma]
        text:
          en: |
            A tiny $\sigma$ memorises each point with a spike of its own. Training {train}, test {test}.
            That is **overfitting**. A richer space is not always better, and 100% on the training points is no news at all.
          zh: |
            很小的 $\sigma$ 会用一根根尖刺把每个点死记下来。训练准确率 {train}，测试准确率 {test}。
            这就是**过拟合**。空间并非越丰富越好，训练点上的 100% 也说明不了什么。

  - id: scale
    title: { en: Units matter, zh: 单位很重要 }
    steps:
      - scene: { data: { name: penguins }, kernel: { name: rbf, sigma: 1 }, C: 0.2, standardize: true }
        claims: [train >= 95]
        text:
          en: |
            Real penguins, with both columns **standardised** to the same spread. The model gets {train} right. What if we use raw millimetres and grams?
          zh: |
            这是真实的企鹅数据，两列都已**标准化**到相同的尺度。模型分对了 {train}。如果直接用毫米和克会怎样？
        choices:
          - { en: The same model with other axes, zh: 模型不变，只是坐标轴不同 }
          - { en: A quite different model, zh: 得到完全不同的模型 }
        answer: 2
      - scene: { standardize: false }
        controls: [standardize]
        claims: [train <= 75]
        text:
          en: |
            RBF depends on distance. In raw units the grams swamp the millimetres, and hardly any two penguins are near. Switch standardising and compare: the model now gets {train}.
          zh: |
            高斯核取决于距离。在原始单位下，体重的数值远大于喙长，主导了距离，几乎没有两只企鹅是相近的。切换标准化比一比：现在的准确率是 {train}。

  - id: tune
    title: { en: Choosing C and σ, zh: 选择 C 和 σ }
    steps:
      - scene: { data: { name: moons, noise: 0.3 }, kernel: { name: rbf, sigma: 0.02 }, C: 1000 }
        show: { tab: tune }
        claims: [train = 100, test <= 80]
        text:
          en: |
            Judge each setting on points that it did not train on. This is **cross-validation**.
            Click a good cell of the grid. The test accuracy is now {test}.
          zh: |
            用没参与训练的点来评判每组参数，这就是**交叉验证**。
            在网格中点选一个好的格子。当前测试准确率为 {test}。
      - scene: { data: { name: moons }, kernel: { name: rbf, sigma: 0.4 }, C: 10 }
        show: { tab: default }
        controls: [sigma, C]
        claims: [train >= 99, test >= 98]
        text:
          en: |
            Now you can say it. **Lift** the points until a plane separates them. The SVM needs only their **dot products**, and a **kernel** gives those without lifting.
            Try your own data in the explorer.
          zh: |
            现在你可以自己讲出来了：把点**升维**，直到超平面能分开它们；SVM 只需要它们的**内积**，而**核函数**不用升维就能给出内积。
            到“探索”里试试你自己的数据吧。
