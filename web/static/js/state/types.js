/**
 * The shapes that the server and the page exchange. Their Go twins are in scene/ and service/frame/.
 *
 * @typedef {Record<string, string>} Words A text, by language.
 * @typedef {[number, number, number]} Vec3
 * @typedef {[xmin: number, xmax: number, ymin: number, ymax: number]} Bounds
 * @typedef {{x?: string, y?: string, negative?: string, positive?: string}} Names
 *
 * @typedef {number[]} Row A point's x and y, and then its label, unless the data has none.
 *
 * @typedef {object} Data A named dataset, or the user's own points.
 * @property {string} [name]
 * @property {number} [n]
 * @property {number} [noise]
 * @property {number} [seed]
 * @property {Row[]} [points]
 * @property {Row[]} [test] Points that are only tested on.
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
 * @typedef {{name: string, hard?: boolean, weights?: string | number[], strategy?: string, threshold?: number, [param: string]: any}} Machine
 * @typedef {{data: Data, kernel: Kernel, machine?: Machine, C: number, standardize: boolean}} Scene
 * Never changed in place. The default machine is left out.
 * @typedef {Omit<Scene, "data">} Settings What makes a model of any data.
 * @typedef {Record<string, string>} Options Everything in a link that is not the scene.
 * @typedef {{scene: Scene, options: Options}} State
 *
 * @typedef {object} Param
 * @property {string} name
 * @property {Words} label
 * @property {string} symbol
 * @property {number} default
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} sliderMin
 * @property {number} sliderMax
 * @property {boolean} [log]
 * @property {boolean} [whole]
 *
 * @typedef {{params?: Param[], notation: string}} Form
 * @typedef {Form & {name: string, title: Words, map?: string[], k?: string, byGamma?: Form, since?: number}} Family
 *
 * @typedef {object} MachineFamily As machine.Family and machine.Traits explain it.
 * @property {string} name
 * @property {Words} title
 * @property {"classify" | "regress" | "detect" | "describe"} task
 * @property {Param[]} [params]
 * @property {string[]} panels
 * @property {boolean} [penalised]
 * @property {boolean} [weighs]
 * @property {boolean} [hardens]
 * @property {boolean} [bounded]
 * @property {boolean} [dense]
 * @property {boolean} [definite]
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
 * @property {number} [since]
 *
 * @typedef {object} Tables What scenes can be made of.
 * @property {Scene} scene The default.
 * @property {Dataset[]} datasets
 * @property {Family[]} families
 * @property {{name: string, formulas: string[]}[]} maps
 * @property {{name: string, k: string}[]} starters
 * @property {MachineFamily[]} machines
 * @property {{name: string, since?: number, twoClasses?: boolean}[]} panels
 * @property {{colour: string, shape?: number[][]}[]} classes How each is drawn. The last is for points with no class.
 * @property {Record<"n" | "noise" | "C" | "threshold" | "weights", Param>} params
 * @property {Option[]} options
 * @property {Record<"version" | "points" | "classes" | "formulas" | "coordinate" | "request" | "options" | "link" | "handful", number>} limits
 * @property {number} boxHeight
 * @property {number} crowd
 * @property {number} manyRings
 *
 * @typedef {object} Grade
 * @property {number[][]} confusion By true class, then predicted. Only a classifier has this and the accuracy.
 * @property {number} accuracy
 * @property {{rmse: number, mae: number, r2?: number}} [errors] A regression's.
 * @property {number} [outside] The share that a one-class machine leaves out.
 *
 * @typedef {{name: string, scope?: string, value?: number, percent?: boolean, count?: boolean, atLeast?: boolean}} Figure
 *   As trained.Figure.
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
 * @property {number} [complexity] Half the square of ‖w‖. This and the next three are a margin machine's.
 * @property {number} [loss]
 * @property {number} [primal]
 * @property {number} [dual]
 *
 * Coordinates below are interleaved fractions of the window, or of the lift's box.
 * @typedef {{at: Float32Array, flags: Float32Array, classes: Float32Array}} Marks
 * @typedef {{lines: Float32Array[], region: Float32Array[]}} Level
 *
 * @typedef {object} Lift
 * @property {"map" | "upright" | "projection" | "height" | "span" | "components"} kind
 * @property {string[]} [formulas] T, for the kind "map".
 * @property {boolean} [unlifted] Whether the sheet stays as flat as the window.
 * @property {boolean} [standing] Whether it is a regression's curtain, whose third axis is y.
 * @property {boolean} [folds] Whether it has both an upright and a projected form.
 * @property {number} level f on the plane.
 * @property {Vec3} [origin] The feature space's, where the plane parts the data from it.
 * @property {Float32Array[]} [sticks]
 * @property {Float32Array} [test]
 * @property {{pair?: number[], plane: Float32Array[], curve: Float32Array[]}[]} [others] More machines' planes.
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
 * @property {Float32Array[]} planes The boundary's, the upper margin's and the lower's.
 *
 * @typedef {{ticks?: {at: number, label: string}[], key?: string}} Ruler
 * @typedef {{settings?: Settings, only?: boolean, iteration?: number}} Variant Another model of a scene's points.
 * @typedef {{label: Words, kept?: number[], iteration?: number, moved?: number, ringed?: number[]}} Origin
 *
 * @typedef {object} Captions Keys of the catalogue, as trained.Words explains them.
 * @property {string[]} [verdict]
 * @property {number} sole
 * @property {number} classes How many the points are drawn in.
 * @property {{symbol: string, key: string, value?: string}[]} legend
 * @property {boolean} [numbered]
 * @property {string} [mapping]
 * @property {string} [missing]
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
 * @property {string[]} tints The colours of the window, and of the three regions above.
 * @property {Float32Array[]} [contours]
 * @property {Level[]} [classes] A committee's regions. The last lies under the others, and may be the whole window.
 * @property {Float32Array[]} [ties]
 * @property {number[]} [pair] The classes of the member that is on show. The first is −1 for the rest.
 * @property {Float32Array[]} [sticks]
 * @property {Figure[]} figures
 * @property {Float32Array[]} undefined
 * @property {Float32Array[]} tooFine
 * @property {number} weight The share of their usual width that the curves get.
 * @property {Lift} lift
 * @property {Pick<Picture, "train" | "test" | "pair" | "boundary" | "weight">} [member] What differs for the lift, if
 *   that is of one member of a whole committee.
 *
 * @typedef {Pick<Picture, "window" | "report" | "origin" | "figures" | "tints" | "boundary" | "upper" | "lower" | "contours" | "classes" | "ties" | "undefined" | "tooFine" | "weight">} Sketch
 * @typedef {{scene: Scene, picture: Picture, final: boolean, bare?: Scene}} Shown A picture and the scene it is of.
 *   A scene that has no model has its points from a picture of the scene `bare`, whose model is not drawn.
 * @typedef {{message: string, code?: string, formula?: number, position?: number, limit?: number}} Refusal
 */

export {};
