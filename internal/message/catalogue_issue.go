package message

import "tail-issues/internal/marker"

// The body of an issue under the pipeline and markdown sources. Released issues have these very words.
var (
	IssueFoundIn = with2[string, Quote]("Найдено при ревью PR %s (%s), в хвост попало как отдельная работа.",
		"Found in the review of PR %s (%s), and left for later as work of its own.")
	IssueTaskLabel    = fixed(marker.TaskLabelRU, marker.TaskLabelEN)
	IssueAsWritten    = fixed("Как записано в ревью:", "As written in the review:")
	IssueExplanation  = with1[Quote]("Пояснение модели: %s", "The model's explanation: %s")
	IssuePathsFound   = with2[Quote, Text]("Где на %s: %s", "Where, on %s: %s")
	IssuePathsMissing = with2[Quote, Text]("Не найдено на %s: %s", "Not found on %s: %s")
	IssueSource       = with1[string]("Источник: %s", "Source: %s")
	IssueLink         = with1[Link]("%s", "%s")
	IssueCode         = with1[Code]("%s", "%s")
)

// The body of an issue under the conversation source. A string is Markdown that is safe already.
// The Russian has no verb in the past tense, which would have to know a person's gender.
var (
	IssueRaised      = with3[Text, Link, string]("Замечание от %s %s %s.", "Raised by %s in %s %s.")
	IssueInBody      = fixed("в описании", "the description")
	IssueInComment   = fixed("в комментарии", "a comment")
	IssueInReview    = fixed("в ревью", "a review")
	IssueInThread    = fixed("в комментарии к коду", "a thread")
	IssueOfPull      = with2[string, string]("PR %s «%s»", "of pull request %s, “%s”")
	IssueOnPull      = with2[string, string]("к PR %s «%s»", "on pull request %s, “%s”")
	IssueInPull      = with2[string, string]("в PR %s «%s»", "on pull request %s, “%s”")
	IssuePullAuthor  = with1[Text]("Автор PR — %s.", "The pull request is by %s.")
	IssuePutOff      = with2[string, Text]("Отложено [по просьбе](%s) %s.", "[Left for later](%s) by %s.")
	IssueReplyBy     = with2[string, Text]("[Ответ](%s) от %s:", "[Reply](%s) from %s:")
	IssueMoreReplies = with2[int, string]("[Пропущено ответов: %s](%s)", "[Replies left out: %s](%s)")
	IssueReadOn      = with1[string]("[Читать целиком](%s)", "[Read the whole text](%s)")
	IssueFiles       = with1[Text]("Файлы в версии из PR: %s", "Files, as the pull request left them: %s")
	IssueFile        = with1[Code]("Файл: %s", "File: %s")
	IssueSuggestion  = fixed("Предлагаемая правка:", "Suggested change:")
	IssueDeletion    = fixed("Предлагается удалить эти строки.", "Suggested change: delete these lines.")
)
