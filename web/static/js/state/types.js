/**
 * The shapes that the server and the page exchange. Their Go twins are in scene/ and service/frame/.
 *
 * @typedef {Record<string, string>} Words A text, by language.
 * @typedef {[number, number, number]} Vec3
 * @typedef {[xmin: number, xmax: number, ymin: number, ymax: number]} Bounds
 * @typedef {{x?: string, y?: string, negative?: string, positive?: string}} Names
 *
 * @typedef {object} Data A named dataset, or the user's own points.
 * @property {string} [name]
 * @property {number} [n]
 * @property {number} [noise]
 * @property {number} [seed]
 * @property {Vec3[]} [points] x, y and a label of −1 or 1.
 * @property {Vec3[]} [test] Points that are only tested on.
 * @property {string[]} [classes] Their names, if there are more than two. Labels then count from 0.
 * @property {Names} [names]
 *
 * @typedef {object} Dataset A named dataset, with its defaults.
 * @property {string} name
 * @property {number} [n]
 * @property {number} [noise]
 * @property {number} [seed]
 * @property {"classify" | "regress"} task What it suits.
 * @property {number} classCount 0 if its points have no labels.
 * @property {number} since The first format of links that has it.
 *
 * @typedef {{name: string, map?: string[], k?: string, [param: string]: any}} Kernel
 * @typedef {{data: Data, kernel: Kernel, C: number, standardize: boolean}} Scene Never changed in place.
 * @typedef {Omit<Scene, "data">} Settings What makes a model of any data.
 * @typedef {Record<string, string>} Options Everything in a link that is not the scene.
 * @typedef {{scene: Scene, options: Options}} State
 *
 * @typedef {object} Param
 * @property {string} name
 * @property {Words} label
 * @property {string} symbol
 * @property {number} default
 * @property {number} sliderMin
 * @property {number} sliderMax
 * @property {boolean} [log]
 * @property {boolean} [whole]
 *
 * @typedef {{params?: Param[], notation: string}} Form
 * @typedef {Form & {name: string, title: Words, map?: string[], k?: string, byGamma?: Form, since?: number}} Family
 *
 * @typedef {object} Option As scene/options.go declares it.
 * @property {string} name
 * @property {"flag" | "word" | "numbers" | "wholes"} type
 * @property {"screen" | "viewer" | "place" | "led" | "handsOn"} scope
 * @property {string[]} [words]
 * @property {number} [count]
 * @property {unknown} [default]
 * @property {number[]} [range]
 * @property {string} [panel]
 *
 * @typedef {object} Tables What scenes can be made of.
 * @property {Scene} scene The default.
 * @property {Dataset[]} datasets
 * @property {Family[]} families
 * @property {{name: string, formulas: string[]}[]} maps
 * @property {{name: string, k: string}[]} starters
 * @property {Record<"n" | "noise" | "C", Param>} params
 * @property {Option[]} options
 * @property {Record<"version" | "points" | "formulas" | "coordinate" | "request" | "options" | "link", number>} limits
 * @property {number} boxHeight
 *
 * @typedef {{confusion: number[][], accuracy: number}} Grade Confusion is [true class][predicted], −1 first.
 *
 * @typedef {object} Report
 * @property {Grade} train
 * @property {Grade} [test]
 * @property {number} supportVectors
 * @property {number} atBound How many of them have α = C.
 * @property {number} margin 0 if the model has none.
 * @property {boolean} definite
 * @property {boolean} converged
 * @property {number} iterations
 * @property {number} violation
 *
 * Coordinates below are interleaved fractions of the window, or of the lift's box.
 * @typedef {{at: Float32Array, flags: Float32Array}} Marks
 * @typedef {{lines: Float32Array[], region: Float32Array[]}} Level
 *
 * @typedef {object} Lift
 * @property {"map" | "upright" | "projection" | "height"} kind
 * @property {string[]} [formulas] T, for the kind "map".
 * @property {number[]} home The camera to open on.
 * @property {string} [equation] f, where that is short.
 * @property {Vec3} normal
 * @property {number} offset
 * @property {boolean} hasPlane
 * @property {boolean} upright Whether points rise straight up.
 * @property {Vec3} min
 * @property {Vec3} max
 * @property {Float32Array} points
 * @property {number} sheetSize
 * @property {Float32Array} sheet
 * @property {Float32Array} holes
 * @property {Float32Array[]} curve
 * @property {Float32Array[]} planes f = 0, 1 and −1.
 *
 * @typedef {{ticks?: {at: number, label: string}[], key?: string}} Ruler
 * @typedef {{settings?: Settings, only?: boolean, iteration?: number}} Variant Another model of a scene's points.
 * @typedef {{label: Words, kept?: number[], iteration?: number, moved?: number, ringed?: number[]}} Origin
 *
 * @typedef {object} Captions Keys of the catalogue, as trained.Words explains them.
 * @property {string[]} [verdict]
 * @property {number} sole
 * @property {string} title
 * @property {string[]} caption
 * @property {number} beyond
 * @property {string} [plane]
 * @property {{key: string, formula?: string}[]} axes
 *
 * @typedef {object} Picture
 * @property {Origin} [origin] Set if it is of a variant.
 * @property {Captions} words
 * @property {"finite" | "ordered" | "implicit" | "none"} space What the kernel offers of its features.
 * @property {Ruler[]} rulers Of x, y, the lift's height, and its first two axes.
 * @property {Bounds} window
 * @property {Report} report
 * @property {string} [twin] The line of Python that poses the same problem.
 * @property {Marks} train
 * @property {Marks} [test]
 * @property {Level} boundary
 * @property {Level} upper
 * @property {Level} lower
 * @property {Float32Array[]} undefined
 * @property {Float32Array[]} tooFine
 * @property {number} weight The share of their usual width that the curves get.
 * @property {Lift} lift
 *
 * @typedef {Pick<Picture, "window" | "report" | "origin" | "boundary" | "undefined" | "tooFine">} Sketch
 * @typedef {{scene: Scene, picture: Picture, final: boolean}} Shown A picture and the scene it is of.
 * @typedef {{message: string, code?: string, formula?: number, position?: number}} Refusal
 */

export {};
