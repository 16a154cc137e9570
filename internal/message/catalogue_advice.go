package message

import "tail-issues/internal/reason"

// ForkIsReadOnly goes with the advice on a missing permission, in a run for a pull request's event.
var ForkIsReadOnly = fixed("Если PR пришёл из форка, это не поможет: токен его событий всегда только для чтения, а заявки заведёт запуск по push или по расписанию.",
	"That does not help if the pull request is from a fork: its events always get a read-only token, and a run for a push or the schedule files its issues.")

// Advice says what a person should do about a reason. Most need nothing, and most of the rest are in words/advice.yaml.
func Advice(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.IssueListTooLong:
		return listAdvice(r)
	case reason.Fenced:
		return fenceAdvice(r)
	case reason.Labelled:
		if r.Label == "hold" {
			return fixed("снимите метку hold, чтобы завести заявки, или поставьте no-tail, чтобы отказаться от них.", "remove the hold label to have the issues filed, or add no-tail if none is wanted.")
		}
	}
	return advice.about(r)
}

// AdviceForOneOff is Advice after a run that reached further back than a routine one does,
// so that no other run can be counted on to continue it.
func AdviceForOneOff(r reason.Reason) Text {
	repeat := fixed("повторите этот запуск с теми же параметрами, когда лимит обновится: обычный запуск эти PR может не прочитать.",
		"repeat this run with the same inputs once the limit has reset; a routine run might not read these pull requests.")
	switch r := r.(type) {
	case reason.NoBudget:
		return repeat
	case reason.ScanCutShort:
		return Join(" ", repeat, fixed("Если лимита снова не хватит, перечислите более старые PR в pull-requests.", "If it falls short again, list the older ones in pull-requests."))
	case reason.IssueListTooLong:
		if fitsInAnHour(r) {
			return repeat
		}
	}
	return Advice(r)
}

func fitsInAnHour(r reason.IssueListTooLong) bool {
	const forFiling = 100 // requests
	return r.Requests+forFiling <= r.Hourly
}

func listAdvice(r reason.IssueListTooLong) Text {
	if !fitsInAnHour(r) {
		return fixed("с этим токеном не поможет и следующий запуск. Передайте в github-token токен GitHub App или личный, у них лимит выше, либо перейдите на source: conversation, которому размер репозитория не важен.",
			"no later run can succeed with this token. Set github-token to a GitHub App's token or a personal one, which has a higher limit, or switch to source: conversation, which works in a repository of any size.")
	}
	return fixed("ждать: работу продолжит первый запуск после обновления лимита. Если это повторяется, запускайте workflow только по расписанию, не чаще раза в час, и увеличьте max-prs.",
		"nothing; the first run after the limit resets continues the work. If this keeps happening, run the workflow on a schedule only, once an hour at most, and raise max-prs.")
}

func fenceAdvice(r reason.Fenced) Text {
	if r.ForeignIssue != 0 {
		return say("если раньше action работал под учётной записью %s, добавьте её в worker-logins.",
			"if the action used to run as %s, add that account to worker-logins.", Account(r.ForeignAuthor))
	}
	refs := r.Left.Refs
	if refs == nil {
		refs = []string{r.Ref}
	}
	remove := say("выполните %s", "run %s", each(refs, func(ref string) Text { return code("gh api -X DELETE repos/" + r.Repository + "/git/" + ref) }))
	if r.Left.Intent.ID != 0 {
		remove = say("%s и удалите %s", "%s and delete %s", remove, comment(r.Left.Intent))
	}
	return say("1) отключите workflow; 2) дождитесь окончания уже идущих запусков; 3) поищите заявку, в том числе среди закрытых, по заголовку и по ключу %s; 4) только если её нет, %s (если есть, ничего не удаляйте и проверьте, что в её тексте есть ключ); 5) включите workflow. Не меняйте порядок шагов, иначе может появиться дубль.",
		"1) disable the workflow; 2) wait for its running jobs to end; 3) search open and closed issues for its title and for the key %s; 4) only if there is none, %s (if there is one, delete nothing, and see that its body has the key); 5) enable the workflow. Keep to this order, or the issue may be filed twice.",
		Code(r.Key), remove)
}
