# Kernelscope's second lesson. docs/lesson-file.md describes every field.
lesson: { en: Soft margins and new kernels, zh: 软间隔与构造核函数 }
cards:
  - id: hard-margin
    title: { en: No trespassing, zh: 禁止越界 }
    steps:
      - scene: { data: { name: blobs, n: 40, noise: 0.15 }, kernel: { name: linear }, machine: { name: svm, hard: true } }
        show: { rise: 0 }
        stage: input
        claims: [train = 100, inside = 0, margin >= 0.5]
        text:
          en: |
            A **hard margin** lets no point into the street, which here is {margin} wide. What if noise brings the classes closer?
          zh: |
            **硬间隔**不允许任何点进入街道，这里的街道宽 {margin}。如果噪声让两类点靠得更近，会怎样？
        choices:
          - { en: The street ignores a few strays, zh: 街道不理会少数离群的点 }
          - { en: A few strays squeeze the street, zh: 少数离群的点把街道挤窄 }
        answer: 2
      - scene: { data: { name: blobs, n: 40, noise: 0.35 } }
        stage: input
        controls: [noise, hard]
        claims: [train = 100, support = 3, margin <= 0.15]
        text:
          en: |
            Just {support} points decide, and the street is {margin} wide.
            Raise the noise until the classes overlap, and there is no hard margin at all. Then switch it off.
          zh: |
            仅仅 {support} 个点就决定了一切，街道宽 {margin}。
            继续增大噪声，等两类点重叠，硬间隔就不存在了。然后把它关掉试试。

  - id: slack
    title: { en: Give them some slack, zh: 留一点余地 }
    steps:
      - scene: { data: { name: blobs, n: 40, noise: 0.35 }, kernel: { name: linear }, C: 0.5 }
        show: { rise: 0 }
        stage: input
        claims: [wrong = 0]
        text:
          en: |
            A **soft margin** lets a point $x_i$, of label $y_i$ (±1), fall short of its kerb by a **slack** $\xi_i$:
            $y_i f(x_i) \ge 1 - \xi_i$
            Every point here is on the right side. Do any have slack?
          zh: |
            **软间隔**允许标签为 $y_i$ (±1) 的点 $x_i$ 达不到自己一侧的街道边缘，差的那一段叫**松弛量** $\xi_i$：
            $y_i f(x_i) \ge 1 - \xi_i$
            这里的点全都分对了。有带松弛量的点吗？
        choices:
          - { en: "No: only mistakes have slack", zh: 没有，分错的点才有 }
          - { en: "Yes: all those in the street", zh: 有，街道里的点都有 }
        answer: 2
      - show: { slack: 1 }
        stage: input
        controls: [C]
        claims: [wrong = 0, inside >= 10, slack >= 5]
        text:
          en: |
            Each stick is a slack: under 1 for a point that is right, and over 1 for a mistake.
            Every point with a stick is a support vector. {inside} of the {support} have left the kerb.
          zh: |
            每根短线是一个松弛量：分对的点小于 1，分错的点大于 1。
            带短线的点都是支持向量。{support} 个支持向量中，有 {inside} 个不在街道边缘上。

  - id: hinge
    title: { en: The price of slack, zh: 松弛的代价 }
    steps:
      - scene: { data: { name: blobs, n: 40, noise: 0.35 }, kernel: { name: linear }, C: 0.5 }
        show: { slack: 1, rise: 0 }
        stage: input
        controls: [C]
        goal: [slack <= 1]
        text:
          en: |
            The score is $w \cdot p + b$, and a short $w$ makes a wide street. The SVM trades that against slack, by minimising
            $\frac{1}{2} {\|w\|}^2 + C \sum_i \xi_i$
            Move $C$ until little slack is left.
          zh: |
            得分是 $w \cdot p + b$，$w$ 越短，街道越宽。SVM 在它和松弛量之间权衡，使下式最小：
            $\frac{1}{2} {\|w\|}^2 + C \sum_i \xi_i$
            调节 $C$，让松弛量所剩无几。
      - scene: { C: 100 }
        stage: input
        controls: [C]
        claims: [margin <= 0.2]
        text:
          en: |
            A large $C$ makes slack dear, and tends to the hard margin. At $C$ = {C}, the slack adds up to {slack}, and the street is {margin} wide.
          zh: |
            $C$ 越大，松弛越贵，模型就越接近硬间隔。当 $C$ = {C} 时，松弛量之和为 {slack}，街道宽 {margin}。
      - scene: { C: 0.5 }
        show: { rise: default, lift: height, tab: loss }
        controls: [C]
        claims: [primal >= 7.26, primal <= 7.27, dual >= 7.26, dual <= 7.27]
        text:
          en: |
            Slack is the **hinge loss**, $\max(0, 1 - y_i f(x_i))$. Beyond its kerb a point costs nothing, and so has no say.
            The least total is the **primal**, {primal}. The solver climbs to it from below, by the **dual**, {dual}.
          zh: |
            松弛量就是**合页损失** $\max(0, 1 - y_i f(x_i))$。街道之外分对的点没有代价，也就没有发言权。
            最小的总和是**原问题**的值 {primal}；求解器沿**对偶问题**从下方逼近它，得到 {dual}。

  - id: nu
    title: { en: A share in place of a price, zh: 用比例代替代价 }
    steps:
      - scene: { data: { name: blobs, n: 40, noise: 0.35 }, kernel: { name: linear }, machine: { name: nu-svm, nu: 0.33 } }
        show: { slack: 1, rise: 0 }
        stage: input
        controls: [nu]
        claims: [marginErrors <= 33, supportShare >= 33]
        text:
          en: |
            A good $C$ is hard to guess. The **ν-SVM** asks for a share $ν$, here {nu}, and finds the $C$ to match.
            At most that share of the points are **margin errors**, with slack: {marginErrors}. At least that share are support vectors: {supportShare}. Move $ν$, and it stays between them.
          zh: |
            合适的 $C$ 很难猜。**ν-SVM** 改为指定一个比例 $ν$（这里是 {nu}），再找出与之对应的 $C$。
            带松弛量的点叫**间隔误差**，占比至多为 $ν$：现在是 {marginErrors}。支持向量的占比至少为 $ν$：现在是 {supportShare}。调节 $ν$，它总在两者之间。

  - id: by-hand
    title: { en: Three points by hand, zh: 手算三个点 }
    steps:
      - scene:
          data: { points: [[3, 3, 1], [4, 3, 1], [1, 1, -1]] }
          kernel: { name: linear }
          machine: { name: svm, hard: true }
        show: { model: hidden, rise: 0, window: "0,5,-0.5,4.5" }
        stage: input
        text:
          en: |
            Put $(3, 3)$ and $(4, 3)$ against $(1, 1)$, with a hard margin. Sketch the widest street. Which point could go without moving it?
          zh: |
            正类是 $(3, 3)$ 和 $(4, 3)$，负类是 $(1, 1)$，用硬间隔。画出最宽的街道：去掉哪个点，街道不会变？
        choices:
          - { en: Point 1, zh: 点 1 }
          - { en: Point 2, zh: 点 2 }
          - { en: Point 3, zh: 点 3 }
        answer: 2
      - show: { model: default }
        stage: input
        claims: [support = 2, margin >= 2.828, margin <= 2.829]
        text:
          en: |
            The street crosses the gap between points 1 and 3 at right angles. Giving them scores of 1 and −1 makes
            $f(x, y) = \frac{1}{2} x + \frac{1}{2} y - 2$
            Its width is $2 / {\|w\|}$ = {margin}.
          zh: |
            街道与点 1、点 3 的连线垂直。让它们分别得 1 分和 −1 分，就有
            $f(x, y) = \frac{1}{2} x + \frac{1}{2} y - 2$
            街道宽 $2 / {\|w\|}$ = {margin}。
      - show: { tab: table }
        stage: input
        claims: [primal >= 0.2499, primal <= 0.2501]
        text:
          en: |
            Only points 1 and 3 have a weight $\alpha$, of ¼ each:
            $w = \frac{1}{4} (3, 3) - \frac{1}{4} (1, 1)$
            Type your own book’s exercise into the table, and check every number.
          zh: |
            只有点 1 和点 3 有权重 $\alpha$，各为 ¼：
            $w = \frac{1}{4} (3, 3) - \frac{1}{4} (1, 1)$
            把你课本上的习题输入表格，核对每一个数。

  - id: build
    title: { en: Build a kernel, zh: 构造核函数 }
    steps:
      - scene: { data: { name: xor }, kernel: { name: formula, k: dot }, C: 10 }
        controls: [k]
        goal: [train = 100]
        text:
          en: |
            Sums and products of kernels are kernels. Type one that separates XOR, using only **dot**, which is $a \cdot b$, with + and *.
          zh: |
            核函数的和与积仍是核函数。只用 **dot**（即 $a \cdot b$）、+ 和 *，写出一个能分开异或的核函数。
      - scene: { kernel: { name: formula, k: dot + dot*dot } }
        controls: [k]
        stage: lift
        text:
          en: |
            A **sum** sets two maps’ coordinates side by side. A **product** multiplies each of one by each of the other, so dot*dot brings in $xy$, which is what XOR needs.
          zh: |
            **相加**是把两个映射的坐标并排放在一起；**相乘**是把两边的坐标两两相乘。所以 dot*dot 带来了异或所需的 $xy$。

  - id: difference
    title: { en: "And a difference?", zh: 那么相减呢？ }
    steps:
      - scene: { data: { name: moons }, kernel: { name: formula, k: exp(-3*dist^2) - exp(-dist^2)/2 }, C: 10 }
        show: { model: hidden }
        stage: input
        text:
          en: |
            Take one RBF kernel from another, where $d$ is the distance from $a$ to $b$:
            $\exp(-3 d^2) - \frac{1}{2} \exp(-d^2)$
            Must that be a kernel too?
          zh: |
            用一个高斯核减去另一个，其中 $d$ 是 $a$ 到 $b$ 的距离：
            $\exp(-3 d^2) - \frac{1}{2} \exp(-d^2)$
            结果一定还是核函数吗？
        choices:
          - { en: "Yes, like a sum", zh: 一定，和相加一样 }
          - { en: "No", zh: 不一定 }
        answer: 2
      - show: { model: default, tab: gram }
        controls: [starters]
        claims: [margin = 0]
        text:
          en: |
            This one has a negative eigenvalue, so no map lies behind it. The solver still draws a boundary, but there is no feature space for a street to be wide in. Compare the sum and the product.
          zh: |
            它有负的特征值，所以背后没有任何映射。求解器仍能画出边界，却不存在特征空间，街道宽度也就无从谈起。再和“和”“积”比一比。

  - id: unbalanced
    title: { en: A rare class, zh: 少数类 }
    steps:
      - scene: { data: { name: unbalanced }, kernel: { name: linear }, C: 1 }
        show: { model: hidden, rise: 0 }
        stage: input
        claims: [train = 90]
        text:
          en: |
            One point in ten is of the rare class: a fraud, say, or a disease. An SVM gets {train} of all the points right. How many of the rare ones does it find?
          zh: |
            每十个点中只有一个属于少数类，比如欺诈或疾病。SVM 分对了全部点的 {train}。少数类它找出了多少？
        choices:
          - { en: About nine in ten, zh: 大约九成 }
          - { en: About half, zh: 大约一半 }
          - { en: None, zh: 一个也没有 }
        answer: 3
      - scene: { machine: { name: svm, weights: [1, 1] } }
        show: { model: default }
        stage: input
        controls: [weights]
        claims: [recall = 0]
        goal: [recall >= 80]
        text:
          en: |
            Always saying “no” scores 90%. The share of the rare class that is found is its **recall**. Raise it with a **weight**, which multiplies that class’s $C$.
          zh: |
            永远回答“不是”就能得 90%。少数类被找出的比例叫**召回率**。给这一类加上**权重**（它会乘到 $C$ 上），提高召回率。
      - scene: { machine: { name: svm, weights: balanced } }
        show: { rise: default, lift: height, tab: roc }
        claims: [train <= 85]
        text:
          en: |
            **Balanced** weights make both classes count alike: recall is {recall}, and training accuracy {train}.
            Or move the **threshold**, which slides the plane. The **ROC curve** shows every trade of finds for false alarms.
          zh: |
            **平衡**权重让两类同等重要：召回率为 {recall}，训练准确率为 {train}。
            也可以移动**阈值**来平移超平面。**ROC 曲线**画出了检出与误报之间所有可能的取舍。
