package message

import "tail-issues/internal/reason"

func failureReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.Unexpected:
		return just(Excerpt(r.Text))
	case reason.Answered:
		return say("на запрос %s GitHub ответил кодом %s: %s", "GitHub answered %s with %s: %s", Quote(r.Request), r.Status, Excerpt(r.Words))
	case reason.NoReply:
		return say("нет ответа на %s: %s", "no reply to %s: %s", Quote(r.Request), Excerpt(r.Cause))
	case reason.MalformedReply:
		return say("ответ GitHub пуст или неполон: %s", "GitHub's reply was empty or partial: %s", Excerpt(r.Detail))
	case reason.ReplyTooLarge:
		return say("ответ на %s больше %s МиБ", "the reply to %s is over %s MiB", Quote(r.Request), r.MiB)
	case reason.Redirected:
		return say("GitHub перенаправил запрос на другой хост, %s", "GitHub redirected a request to another host, %s", Excerpt(r.Host))
	case reason.MissingPermission:
		return Reason(r.Refusal)
	case reason.CannotCheckAccess:
		return say("этот токен не может узнать, у кого есть право записи: для этого оно нужно ему самому; перечислите авторов в trusted-authors (%s)",
			"this token cannot ask who has write access, because it has none itself; list the authors in trusted-authors (%s)", Reason(r.Refusal))
	case reason.Unsettled:
		return say("PR всё время меняется, прочитать его целиком не удалось (попыток: %s)", "the pull request kept changing while it was being read (%s tries)", r.Tries)
	case reason.CommentAltered:
		return say("сохранённый на GitHub комментарий %s отличается от отправленного", "comment %s, as GitHub stored it, differs from what was sent", r.ID)
	case reason.IssueAltered:
		return say("сохранённая на GitHub заявка #%s отличается от отправленной", "issue #%s, as GitHub stored it, differs from what was sent", r.Issue)
	case reason.Panicked:
		return say("внутренняя ошибка: %s", "internal error: %s", Excerpt(r.Cause))
	}
	return Join("", budgetReason(r), inputReason(r))
}

func budgetReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.BudgetShort:
		return say("часовой лимит %s API почти исчерпан: осталось %s, а нужно %s", "the hourly %s rate limit has %s left, and the next step needs %s", r.API, r.Left, r.Needed)
	case reason.NoBudget:
		if r.Wait == 0 {
			return Reason(r.Limit)
		}
		return say("%s (он обновится через %s)", "%s (it resets in %s)", Reason(r.Limit), r.Wait)
	case reason.IssueListTooLong:
		return say("при source: pipeline перед записью читается весь список заявок, а это около %s запросов при часовом лимите %s; в этот час их не хватило",
			"source: pipeline reads the whole issue list before it files; that takes about %s of the token's %s requests an hour, and too few were left", r.Requests, r.Hourly)
	case reason.ScanCutShort:
		return say("лимита запросов хватило только на PR, изменённые после %s", "the rate limit allowed reading only the pull requests updated after %s", r.ReadBackTo)
	}
	return Text{}
}

func inputReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.NoSuchBranch:
		return say("base-branch: нет ветки %s", "base-branch: there is no branch %s", Quote(r.Name))
	case reason.NoCutover:
		return say("нет границы миграции протокола: cutover-pr #%s: %s", "cutover-pr: the time at which #%s was merged is unknown: %s", r.PullRequest, Reason(r.Cause))
	case reason.UnknownName:
		return say("%s: значение «%s» в репозитории не найдено или больше не используется", "%s: “%s” does not exist in the repository, or is closed or disabled", r.Input, Quote(r.Name))
	case reason.NoTarget:
		return say("target-repository: репозиторий недоступен; токену workflow чужие репозитории закрыты, для них нужен target-token (%s)",
			"target-repository: it cannot be read; a workflow's own token reaches no other repository, so it may need target-token (%s)", Reason(r.Cause))
	case reason.PublicTarget:
		return say("target-repository: репозиторий %s публичный, а этот приватный; заявки раскрыли бы его обсуждения",
			"target-repository: %s is public and this repository is private, so its issues would give away what is said here", Quote(r.Name))
	}
	return Text{}
}

func waitReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.Waiting:
		return say("жду %s: %s", "waiting %s: %s", r.For, Reason(r.Why))
	case reason.ReadsDiffer:
		return say("PR #%s изменился во время чтения", "#%s changed while it was being read", r.PullRequest)
	case reason.AskingForLess:
		return say("%s; уменьшаю размер страницы до %s", "%s; lowering the page size to %s", Reason(r.Failure), r.Size)
	case reason.AwaitingIssue:
		return say("заявка по пункту %s ещё может появиться", "the issue for item %s may yet show up", r.Item)
	case reason.Filing:
		return AboutItem(r.PullRequest, r.Item)
	case reason.AskingModel:
		return say("пункт %s: спрашиваю модель", "item %s: asking the model", r.Item)
	case reason.Signal:
		return say("сигнал %s", "signal %s", r.Name)
	case reason.TimeLimit:
		return say("истёк time-limit %s", "time-limit of %s reached", r.Limit)
	case reason.SoftStop:
		return softStop(r)
	case reason.HardStop:
		return say("остановка запрошена: %s; прерываю работу и пишу отчёт, это займёт до 2 секунд; ещё один сигнал завершит процесс без отчёта",
			"stop requested: %s; interrupting the work and writing the report, within 2 seconds; one more signal exits with no report", Reason(r.Cause))
	}
	return Text{}
}

func softStop(r reason.SoftStop) Text {
	if r.InFlight == nil {
		return say("остановка запрошена: %s; начатой работы нет, жду только текущий запрос; повторный сигнал прервёт и его",
			"stop requested: %s; nothing is under way, so the run waits only for the current request; a second signal interrupts that too", Reason(r.Cause))
	}
	return say("остановка запрошена: %s; завершаю начатое (%s), обычно это секунды, при сбоях до %s; повторный сигнал прервёт работу, и тогда пункт может остаться зарезервированным без заявки, а оплаченный вызов модели пропадёт",
		"stop requested: %s; finishing what is under way (%s), which takes seconds, or up to %s if requests fail; a second signal interrupts it, and may leave an item reserved with no issue, or waste a paid model call",
		Reason(r.Cause), Reason(r.InFlight), r.Grace)
}
