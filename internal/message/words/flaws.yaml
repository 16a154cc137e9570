# Why a review does not count, under the value of a proof.Flaw.

not merged exactly once:
  en: the timeline does not have exactly one merge
  ru: в истории PR нет слияния или слияний несколько
the merged head is not in the timeline:
  en: the last commit is not in the pull request's timeline
  ru: последнего коммита PR нет в его истории
the head or the base changed:
  en: the pull request's branch or its base changed after the review
  ru: после ревью изменилась ветка PR или его базовая ветка
a comment was deleted:
  en: a comment was deleted
  ru: в PR удалён комментарий
cancelled by pp:review-again:
  en: pp:review-again cancelled it
  ru: оно отменено строкой pp:review-again
no claim for the merged head:
  en: there is no pp:review-claim for the last commit
  ru: для последнего коммита нет pp:review-claim
the claim names no review of the merged head:
  en: pp:review-claim names no review of the last commit
  ru: pp:review-claim не указывает на заключение по последнему коммиту
the claim was not completed before the merge:
  en: the first pp:review-claim had no pp:head-reviewed before the merge
  ru: до слияния не было pp:head-reviewed для первого pp:review-claim
the review, its claim or its completion was edited:
  en: the review, its pp:review-claim or its pp:head-reviewed was edited
  ru: правили само заключение, его pp:review-claim или pp:head-reviewed
no publication for the merged head:
  en: no review was published for the last commit
  ru: по последнему коммиту заключение не опубликовано
the publication was not claimed and completed before the merge:
  en: the published review had no claim and completion records before the merge
  ru: до слияния у опубликованного заключения не было записей claim и completion
a record is for another pull request or another publication:
  en: one of the review's records is for another pull request or another publication
  ru: одна из его записей относится к другому PR или к другой публикации
a later publication was completed:
  en: another publication was completed later
  ru: позже завершена публикация другого заключения
a record was edited:
  en: one of the review's records was edited
  ru: одна из его записей отредактирована
the outcome is not reviewed:
  en: the review's outcome is not “reviewed”
  ru: ревью закончилось с итогом, отличным от reviewed
labelled manual, needs-decision or changes-requested:
  en: the pull request is labelled manual, needs-decision or changes-requested
  ru: на PR стоит метка manual, needs-decision или changes-requested
