# Kernelscope's third lesson. docs/lesson-file.md describes every field.
lesson: { en: Not only SVMs, zh: 不只是 SVM }
cards:
  - id: three-classes
    title: { en: Three classes, zh: 三个类别 }
    steps:
      - scene: { data: { name: three }, kernel: { name: map, map: [x, y, x^2+y^2] }, C: 10 }
        show: { model: hidden }
        stage: lift
        text:
          en: |
            A plane has only two sides, so more classes take several planes. Which can a plane do on this bowl?
          zh: |
            超平面只有两侧，类别多了就需要好几个。在这个碗面上，一个超平面能做到哪件事？
        choices:
          - { en: Separate any ring from both the others, zh: 把任意一环与其余两环分开 }
          - { en: "Separate any two rings, ignoring the third", zh: 不管第三环，把任意两环分开 }
        answer: 2
      - show: { model: default }
        stage: lift
        controls: [member]
        claims: [train = 100]
        text:
          en: |
            **One against one** trains a plane for each pair of classes, and lets them vote. Together they get {train} right.
          zh: |
            **一对一**为每两个类别训练一个超平面，再让它们投票。合起来分对了 {train}。
      - scene: { machine: { name: svm, strategy: ovr } }
        stage: lift
        controls: [member]
        claims: [train <= 97, inside >= 100]
        text:
          en: |
            **One against the rest** trains a plane for each class, and the highest score wins. No plane cuts out the middle ring, which gets only what the other two leave. The training accuracy is {train}.
          zh: |
            **一对其余**为每个类别训练一个超平面，得分最高者胜出。没有超平面能单独切出中间一环，它只能得到另外两类剩下的区域。训练准确率是 {train}。

  - id: perceptron
    title: { en: Learning from mistakes, zh: 从错误中学习 }
    steps:
      - scene: { data: { name: circles, n: 80 }, kernel: { name: map, map: [x, y, x^2+y^2] }, machine: { name: perceptron } }
        show: { model: hidden }
        stage: lift
        text:
          en: |
            The **perceptron** visits each point in turn, and adds any that it gets wrong to $w$. So it too needs only dot products. Will it find the SVM’s plane?
          zh: |
            **感知机**逐个查看各点，分错一个，就按标签的正负把它加到 $w$ 上。所以它同样只需要内积。它会找到 SVM 的那个超平面吗？
        choices:
          - { en: "Yes: the lift is the same", zh: 会，映射是同一个 }
          - { en: "No: any that separates will do", zh: 不会，能分开就行 }
        answer: 2
      - show: { model: default, pin: "map;map,x,y,x^2+y^2;C,10" }
        stage: lift
        claims: [train = 100, updates <= 20]
        text:
          en: |
            After {updates} mistakes it has {train} right, and stops, however near a point its plane passes. The SVM, pinned beside it, goes on to the widest street.
          zh: |
            犯了 {updates} 次错之后，它分对了 {train}，于是就此停下，不管超平面离点有多近。固定在旁边的 SVM 则会继续找到最宽的街道。

  - id: logistic
    title: { en: Every point has a say, zh: 每个点都有发言权 }
    steps:
      - scene: { data: { name: moons, n: 100, noise: 0.2 }, kernel: { name: rbf, sigma: 0.4 }, C: 10 }
        stage: input
        claims: [support <= 30, points = 100]
        text:
          en: |
            This SVM depends on {support} of its {points} points. **Logistic regression** swaps the hinge for a loss that never quite reaches 0:
            $\log(1 + \exp(-y_i f(x_i)))$
            How many will it depend on?
          zh: |
            这个 SVM 只依赖 {points} 个点中的 {support} 个。**逻辑回归**把合页损失换成永远到不了 0 的损失：
            $\log(1 + \exp(-y_i f(x_i)))$
            它会依赖多少个点？
        choices:
          - { en: About as many, zh: 差不多一样多 }
          - { en: All of them, zh: 全部 }
        answer: 2
      - scene: { machine: { name: logistic } }
        show: { pin: "rbf;sigma,0.4;C,10" }
        stage: input
        claims: [support = 100, train >= 90]
        text:
          en: |
            All {depends}, though among the points its boundary is close to the pinned SVM’s. In return, its score gives a **probability**. It is the hinge, not the kernel, that lets an SVM depend on so few.
          zh: |
            全部 {depends} 个，尽管在有数据的地方，它的边界和固定在旁的 SVM 很接近。作为回报，它的得分能换算成**概率**。支持向量少，靠的是合页损失，而不是核函数。

  - id: regression
    title: { en: A curve is a plane too, zh: 曲线也是超平面 }
    steps:
      - scene: { data: { name: sine }, kernel: { name: map, map: [x, x^2] }, machine: { name: svr, epsilon: 0.2 }, C: 10 }
        controls: [formulas]
        goal: [r2_test >= 0.85]
        text:
          en: |
            **Regression** predicts a number, $y$, from $x$. Lift $x$ alone, and fit a flat slab through the points. Change the second formula so that the curve follows the wave.
          zh: |
            **回归**是由 $x$ 预测一个数 $y$。只给 $x$ 升维，再用一块平板去贴合各点。修改第二个公式，让曲线跟上波形。
      - scene: { kernel: { name: map, map: [x, x^3] } }
        show: { cam: "12,30,1" }
        stage: lift
        text:
          en: |
            With $x^3$, the input bends into a curtain on which the points lie nearly in one plane. Where that plane cuts the curtain is the curve.
          zh: |
            用 $x^3$，输入弯成一幅帘子，上面的点几乎落在同一个平面内。平面与帘子的交线就是那条曲线。
      - scene: { kernel: { name: rbf, sigma: 0.4 } }
        show: { cam: default }
        stage: input
        controls: [epsilon]
        claims: [r2_test >= 0.95, support <= 15]
        text:
          en: |
            A kernel saves guessing the map. **Support vector regression** ignores errors within its tube, $\pm \epsilon$, so only {support} of the {points} points hold up the curve. Narrow the tube.
          zh: |
            有了核函数就不必猜映射。**支持向量回归**忽略 $\pm \epsilon$ 管道之内的误差，所以 {points} 个点中只有 {support} 个撑起曲线。把管道调窄试试。

  - id: novelty
    title: { en: "What is unusual?", zh: 什么算异常？ }
    steps:
      - scene: { data: { name: blobs }, kernel: { name: rbf, sigma: 0.5 }, machine: { name: one-class, nu: 0.1 } }
        show: { model: hidden }
        stage: input
        text:
          en: |
            With no labels, the **one-class SVM** learns where points usually fall. It still uses a plane. What does that separate them from?
          zh: |
            没有标签时，**单类 SVM** 学习点通常落在哪里。它用的仍是超平面。这个超平面把数据和什么分开？
        choices:
          - { en: Made-up outliers, zh: 人造的异常点 }
          - { en: The origin of the feature space, zh: 特征空间的原点 }
        answer: 2
      - show: { model: default }
        stage: lift
        controls: [nu]
        claims: [outside <= 10, supportShare >= 10]
        text:
          en: |
            Under RBF, a point far from all the data scores as the origin does, so it falls outside too.
            $\nu$ caps the share of the data that is left out, which is now {outside}.
          zh: |
            在高斯核下，远离所有数据的点与原点得分相同，所以也落在外面。
            $\nu$ 是被排除的数据所占比例的上限。现在排除了 {outside}。

  - id: pca
    title: { en: No labels at all, zh: 完全不用标签 }
    steps:
      - scene: { data: { name: circles, noise: 0.05 }, kernel: { name: linear }, machine: { name: pca } }
        stage: input
        claims: [variance <= 60]
        text:
          en: |
            **PCA** finds the directions in which points spread most. It never sees the colours. Here no direction tells the rings apart. Could one in RBF’s feature space?
          zh: |
            **主成分分析**（PCA）寻找点最分散的方向，它看不到颜色。这里没有哪个方向能区分两个环。在高斯核的特征空间里会有吗？
        choices:
          - { en: "Yes", zh: 会有 }
          - { en: Not without labels, zh: 没有标签就不行 }
        answer: 1
      - scene: { kernel: { name: rbf, sigma: 0.55 }, machine: { name: pca, component: 3 } }
        stage: lift
        controls: [component]
        claims: [variance >= 10]
        text:
          en: |
            The third component of **kernel PCA** parts the rings, with no label used.
            **Any learner that needs only dot products can play the trick.** Try them all in the explorer.
          zh: |
            **核主成分分析**的第三个成分把两个环分开了，没有用到任何标签。
            **任何只需要内积的学习方法都能用核技巧。**到“探索”里把它们都试一试吧。
