package questions

var tuneQuestions = map[string]Question{}
