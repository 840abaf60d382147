package questions

var trickQuestions = map[string]Question{}
