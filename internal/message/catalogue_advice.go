package message

import (
	"tail-issues/internal/reason"
)

var fileByHand = fixed(
	"заведите вручную пункты, у которых нет заявки, и поставьте на PR метку no-tail. Правка ревью не поможет: отредактированное ревью не учитывается.",
	"file by hand the items that have no issue, then label the pull request no-tail. Editing the review does not help, because an edited review does not count.")

// Advice says what a person should do about a reason. Most need nothing.
func Advice(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.Code:
		return codeAdvice[r]
	case reason.MissingPermission:
		return say("добавьте в раздел permissions: этого workflow строку %s.", "add the line %s under permissions: in the workflow.", Code(r.Permission))
	case reason.NoBudget:
		return fixed("ничего, следующий запуск продолжит. Если это повторяется, уменьшите max-prs.", "nothing; the next run goes on. If this keeps happening, lower max-prs.")
	case reason.ScanCutShort:
		return fixed("ничего, следующий запуск прочитает остальное, когда лимит обновится. Если это повторяется, уменьшите window-days или запускайте workflow реже.",
			"nothing; the next run goes on once the limit has reset. If this keeps happening, lower window-days or run the workflow less often.")
	case reason.IssueListTooLong:
		return listAdvice(r)
	case reason.Labelled:
		return labelAdvice[r.Label]
	case reason.NoProof, reason.ProofLostMidway, reason.DamagedReview:
		return fileByHand
	case reason.DamagedList:
		return fixed("поправьте список или поставьте на PR метку no-tail.", "edit the list, or label the pull request no-tail.")
	case reason.Fenced:
		return fenceAdvice(r)
	case reason.IssueDamaged:
		return say("верните заявке #%s исходные заголовок, суть и служебные строки до следующего запуска либо отмените пункт строкой pp:tail-drop.",
			"give issue #%s its first title, task and marker lines back until the next run, or drop the item with its pp:tail-drop line.", r.Issue)
	}
	return Text{}
}

var codeAdvice = map[reason.Code]Text{
	reason.IssuesOff: fixed("включите Issues в настройках репозитория.", "turn Issues on in the repository's settings."),
	reason.Locked:    fixed("откройте обсуждение PR или поставьте на него метку no-tail.", "unlock the conversation, or label the pull request no-tail."),
}

var labelAdvice = map[string]Text{
	"hold": fixed("снимите метку hold, чтобы завести заявки, или поставьте no-tail, чтобы отказаться от них.", "remove the hold label to file these, or add no-tail to refuse them."),
}

func listAdvice(r reason.IssueListTooLong) Text {
	const forFiling = 100 // requests
	if r.Requests+forFiling > r.Hourly {
		return fixed("с этим токеном не поможет и следующий запуск. Передайте в github-token токен GitHub App или личный, у них лимит выше, либо перейдите на source: conversation, которому размер репозитория не важен.",
			"no later run can succeed with this token. Give github-token an app's or a personal token, whose limit is higher, or switch to source: conversation, to which the repository's size does not matter.")
	}
	return fixed("ничего, первый запуск после обновления лимита продолжит. Если это повторяется, запускайте workflow только по расписанию, не чаще раза в час, и увеличьте max-prs.",
		"nothing; the first run after the limit resets goes on. If this keeps happening, run the workflow on a schedule only, once an hour at most, and raise max-prs.")
}

func fenceAdvice(r reason.Fenced) Text {
	if r.ForeignIssue != 0 {
		return say("похоже, это заявка #%s, но её автор — %s. Если раньше action работал под этой учётной записью, добавьте её в worker-logins.",
			"issue #%s looks like the one, but its author is %s. If the action used to run under that account, add it to worker-logins.", r.ForeignIssue, Account(r.ForeignAuthor))
	}
	refs := r.Left.Refs
	if refs == nil {
		refs = []string{r.Ref}
	}
	remove := say("выполните %s", "run %s", each(refs, func(ref string) Text { return code("gh api -X DELETE repos/" + r.Repository + "/git/" + ref) }))
	if r.Left.Intent.ID != 0 {
		remove = say("%s и удалите %s", "%s and delete %s", remove, comment(r.Left.Intent))
	}
	return say("1) отключите workflow; 2) дождитесь, пока закончатся идущие запуски; 3) поищите заявку, в том числе среди закрытых, по заголовку и по ключу %s; 4) только если её нет, %s; 5) включите workflow. Не меняйте порядок шагов, иначе заявка может быть заведена дважды.",
		"1) disable the workflow; 2) let running jobs end; 3) look for the issue, among closed ones too, by its title and by the key %s; 4) only if there is none, %s; 5) enable the workflow. Keep to this order, or the issue may be filed twice.",
		Code(r.Key), remove)
}
