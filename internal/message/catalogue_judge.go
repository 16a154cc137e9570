package message

// What a model's server did with the limit on an answer.
var (
	AnswerCutShort = with1[int](
		"ответ модели оборван на пределе model-max-tokens (%s); увеличьте его",
		"the model's answer was cut short at model-max-tokens (%s); raise it",
	)
	LimitRenamed = fixed(
		"модель отклонила запрос с max_tokens, следующий уйдёт с max_completion_tokens",
		"the model refused a request with max_tokens, so the next has max_completion_tokens",
	)
)
