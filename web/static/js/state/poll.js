/** The prediction on the screen, as the lesson and a class share it. It sends "change", "tally" and "gate". */
class Poll extends EventTarget {
  /** @type {{id: string, choices: number} | null} Set while a prediction awaits its reveal. */
  question = null;
  /** @type {number[] | null} How many in the class picked each choice, once the presenter shows it. */
  tally = null;
  /** @type {{label: string, pass?: () => void} | null} What a class puts before the reveal. Without `pass`, it waits. */
  gate = null;
  /** On the card, under the choices, for a class's controls. */
  slot = Object.assign(document.createElement("div"), { className: "poll-slot" });
  /** @type {Map<string, number>} */
  #answers = new Map();

  /** The index of this device's choice. */
  get answer() {
    return this.question && this.answerTo(this.question.id);
  }

  /** @param {string} id */
  answerTo(id) {
    return this.#answers.get(id) ?? null;
  }

  /** @param {{id: string, choices: number} | null} question */
  ask(question) {
    if (question?.id === this.question?.id) return;
    this.question = question;
    this.tally = null;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} choice */
  choose(choice) {
    if (!this.question) return;
    this.#answers.set(this.question.id, choice);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Poll["gate"]} gate */
  setGate(gate) {
    this.gate = gate;
    this.dispatchEvent(new Event("gate"));
  }

  /** @param {number[] | null} counts */
  showTally(counts) {
    this.tally = counts;
    this.dispatchEvent(new Event("tally"));
  }
}

export const poll = new Poll();
