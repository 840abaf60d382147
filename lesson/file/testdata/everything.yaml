# Every kind of scene, control and figure. The claims on own points were worked by hand.
cards:
  - id: margins
    title: Margins
    steps:
      # w = (½, 0) and b = 0 leave each of the inner two points a slack of ½.
      - scene: { data: { points: [[-2, 0, -1], [-1, 0, -1], [1, 0, 1], [2, 0, 1]] }, kernel: { name: linear }, C: 0.2 }
        show: { slack: 1 }
        controls: [machine, C, hard, weights, test]
        claims: [slack >= 0.999, slack <= 1.001, loss >= 0.199, loss <= 0.201, complexity >= 0.124, complexity <= 0.126, dual >= 0.324, primal <= 0.326]
        text: "{slack} {loss} {complexity} {primal} {dual} {margin} {C} {points}"
      # The threshold passes the nearer of the two rare points, and two of the three rare test points.
      - scene:
          data:
            points: [[-3, 0, -1], [-2, 0, -1], [-1, 0, -1], [1, 0, 1], [3, 0, 1]]
            test: [[-1, 0, -1], [0.5, 0, 1], [1.5, 0, 1], [4, 0, 1]]
          machine: { name: svm, weights: [1, 2], threshold: 2 }
          C: 100
        controls: [threshold, weights]
        claims: [recall = 50, recall_test >= 33, recall_test <= 34, train = 80, test = 50, wrong = 1]
        text: "{recall} {recall_test} {train} {test} {wrong} {threshold}"
  - id: classes
    title: Classes
    steps:
      - scene:
          data: { points: [[0, 0, 0], [1, 0, 1], [4, 0, 2]], classes: [ash, elm, oak] }
          kernel: { name: map, map: [x, y, x*y, y^2, y^3] }
          machine: { name: svm, hard: true }
        show: { member: 2 }
        controls: [strategy, member, formulas]
        claims: [margin >= 2.999, margin <= 3.001]
        text: "{margin} {wrong} {support}"
  - id: machines
    title: Machines
    steps:
      - scene: { kernel: { name: rbf, gamma: 2 }, machine: { name: nu-svm, nu: 0.3 } }
        controls: [nu, sigma]
        claims: [marginErrors <= 30, supportShare >= 30]
        text: "{marginErrors} {nu} {supportShare} {sigma} {gamma}"
      - scene: { kernel: { name: formula, k: (dot+1)^2 }, machine: { name: perceptron } }
        controls: [epochs, k, starters]
        text: "{updates} {depends} {epochs}"
      - scene: { data: { points: [[0, 0], [1, 0], [0, 1], [1, 2]] }, kernel: { name: rbf }, machine: { name: one-class } }
        claims: [primal <= -0.001]
        text: "{outside} {supportShare}"
      - scene: { data: { name: ripple }, machine: { name: ridge } }
        controls: [lambda]
        text: "{rmse_train} {rmse_test} {r2_test} {lambda}"
      - scene: { machine: { name: pca } }
        controls: [component]
        text: "{variance} {variance_shown} {component}"
