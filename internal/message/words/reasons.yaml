# The words for each reason, under a Code's value or a struct's name.
# "Name with Field" takes the place of "Name" when that field is set.
# ${Field} stands for a field of the struct. A string is always quoted as other
# people's text. ${Field|excerpt} also clips it, ${Field|code} sets it as code,
# and ${Field|account} names an account without mentioning it.

# Why a request or a whole run failed.
rate limit:
  en: GitHub's rate limit was reached
  ru: достигнут лимит запросов GitHub
archived:
  en: the repository is archived
  ru: репозиторий в архиве
issues off:
  en: issues are turned off in the repository
  ru: в репозитории выключены Issues
no trusted authors:
  en: "the repository belongs to an organisation: list in trusted-authors whose reviews count, or set source: conversation"
  ru: "репозиторий принадлежит организации: перечислите в trusted-authors тех, чьи заключения учитывать, или укажите source: conversation"
Answered:
  en: "GitHub answered ${Request} with ${Status}: ${Words|excerpt}"
  ru: "на запрос ${Request} GitHub ответил кодом ${Status}: ${Words|excerpt}"
NoReply:
  en: "no reply to ${Request}: ${Cause|excerpt}"
  ru: "нет ответа на ${Request}: ${Cause|excerpt}"
MalformedReply:
  en: "GitHub's reply was empty or partial: ${Detail|excerpt}"
  ru: "ответ GitHub пуст или неполон: ${Detail|excerpt}"
ReplyTooLarge:
  en: the reply to ${Request} is over ${MiB} MiB
  ru: ответ на ${Request} больше ${MiB} МиБ
Redirected:
  en: GitHub redirected a request to another host, ${Host|excerpt}
  ru: GitHub перенаправил запрос на другой хост, ${Host|excerpt}
MissingPermission:
  en: "${Refusal}"
  ru: "${Refusal}"
CannotCheckAccess:
  en: this token cannot ask who has write access, because it has none itself; list the authors in trusted-authors (${Refusal})
  ru: "этот токен не может узнать, у кого есть право записи: для этого оно нужно ему самому; перечислите авторов в trusted-authors (${Refusal})"
BudgetShort:
  en: the hourly ${API} rate limit has ${Left} left, and the next step needs ${Needed}
  ru: "часовой лимит ${API} API почти исчерпан: осталось ${Left}, а нужно ${Needed}"
NoBudget:
  en: "${Limit}"
  ru: "${Limit}"
NoBudget with Wait:
  en: "${Limit} (it resets in ${Wait})"
  ru: "${Limit} (он обновится через ${Wait})"
IssueListTooLong:
  en: "source: pipeline reads the whole issue list before it files; that takes about ${Requests} of the token's ${Hourly} requests an hour, and too few were left"
  ru: "при source: pipeline перед записью читается весь список заявок, а это около ${Requests} запросов при часовом лимите ${Hourly}; в этот час их не хватило"
ScanCutShort:
  en: the rate limit allowed reading only the pull requests updated after ${ReadBackTo}
  ru: лимита запросов хватило только на PR, изменённые после ${ReadBackTo}
BacklogLeft:
  en: half of the hour's rate limit is spent, so a later run reads on from the pull requests updated at ${From}
  ru: половина часового лимита запросов израсходована, поэтому PR, изменённые начиная с ${From}, дочитает один из следующих запусков
PlaceNotKept:
  en: "the run could not keep its place in refs/pp-tail-state/, so runs read more than they need to, and what is older than window-days may be missed: ${Failure}"
  ru: "не удалось запомнить в refs/pp-tail-state/, докуда прочитаны PR, поэтому запуски читают лишнее и могут пропустить то, что старше window-days: ${Failure}"
overview gone:
  en: "the overview issue was closed or deleted, or the run that was opening it was cut off, so it is not updated; reopen it, or have a new one opened with: git push origin :refs/pp-tail-dedupe/overview"
  ru: "сводная заявка закрыта или удалена либо заводивший её запуск прервался, поэтому она не обновляется; откройте её снова или разрешите завести новую командой git push origin :refs/pp-tail-dedupe/overview"
unanswered:
  en: this has waited for a person for longer than window-days, so it no longer turns the run red; the label no-tail ends the reminders
  ru: PR ждёт человека дольше window-days, поэтому запуски больше не завершаются из-за него ошибкой; метка no-tail прекратит напоминания
Unsettled:
  en: the pull request kept changing while it was being read (${Tries} tries)
  ru: "PR всё время меняется, прочитать его целиком не удалось (попыток: ${Tries})"
CommentAltered:
  en: comment ${ID}, as GitHub stored it, differs from what was sent
  ru: сохранённый на GitHub комментарий ${ID} отличается от отправленного
IssueAltered:
  en: "issue #${Issue}, as GitHub stored it, differs from what was sent"
  ru: "сохранённая на GitHub заявка #${Issue} отличается от отправленной"
NoSuchBranch:
  en: "base-branch: there is no branch ${Name}"
  ru: "base-branch: нет ветки ${Name}"
NoCutover:
  en: "cutover-pr: the time at which #${PullRequest} was merged is unknown: ${Cause}"
  ru: "нет границы миграции протокола: cutover-pr #${PullRequest}: ${Cause}"
UnknownName:
  en: "${Input}: “${Name}” does not exist in the repository, or is closed or disabled"
  ru: "${Input}: значение «${Name}» в репозитории не найдено или больше не используется"
NoTarget:
  en: "target-repository: it cannot be read; a workflow's own token reaches no other repository, so it may need target-token (${Cause})"
  ru: "target-repository: репозиторий недоступен; токену workflow чужие репозитории закрыты, для них нужен target-token (${Cause})"
PublicTarget:
  en: "target-repository: ${Name} is public and this repository is private, so its issues would give away what is said here"
  ru: "target-repository: репозиторий ${Name} публичный, а этот приватный; заявки раскрыли бы его обсуждения"
Panicked:
  en: "internal error: ${Cause|excerpt}"
  ru: "внутренняя ошибка: ${Cause|excerpt}"
Unexpected:
  en: "${Text|excerpt}"
  ru: "${Text|excerpt}"

# Why a pull request is as it is.
not merged:
  en: the pull request is not merged
  ru: PR не влит
no such pull request:
  en: there is no such pull request
  ru: такого PR нет
locked:
  en: the conversation is locked
  ru: обсуждение PR заблокировано
try another source:
  en: "it has a Follow-ups list, which only source: markdown and source: conversation read"
  ru: "в PR есть список Follow-ups, но такие списки читаются только при source: markdown и source: conversation"
lines may be lost:
  en: a comment that may have been the checklist was deleted, and any ticks, new titles and added lines went with it; to have such a line filed, comment /follow-up and its title
  ru: удалён комментарий, который мог быть чек-листом, а с ним пропали отметки, новые заголовки и добавленные строки; чтобы завести заявку по такой строке, напишите в комментарии /follow-up и её заголовок
too old for a checklist:
  en: the pull request was merged or last updated over two days ago, so it gets no checklist; to get one, run the workflow with its number in the input pull-requests
  ru: PR влит или последний раз изменён больше двух дней назад, поэтому чек-лист в нём не создаётся; чтобы он появился, запустите workflow с номером PR в параметре pull-requests
Labelled:
  en: the pull request is labelled ${Label}
  ru: на PR стоит метка ${Label}
OtherBase:
  en: it was merged into ${Branch}, which is not in base-branch, so nothing is filed
  ru: PR влит в ветку ${Branch}, а её нет в base-branch, поэтому заявки не заводятся
ProofLostMidway:
  en: filing had already begun, but now ${Flaw}
  ru: заявки уже начали заводить, но теперь ${Flaw}
ProofChanged:
  en: the review changed during the run
  ru: заключение изменилось во время запуска
ProofChanged with Now:
  en: the review changed during the run; ${Now}
  ru: заключение изменилось во время запуска; ${Now}
DamagedReview:
  en: "its review cannot be read: ${Fault}"
  ru: "не удаётся прочитать заключение: ${Fault}"
DamagedList:
  en: "its list cannot be read: ${Fault}"
  ru: "не удаётся прочитать список: ${Fault}"
ForeignMarkers:
  en: "its pp: marker lines were ignored, because their authors are in neither trusted-authors nor worker-logins: ${Authors|account}"
  ru: "служебные строки pp: не учтены, потому что их авторов нет ни в trusted-authors, ни в worker-logins: ${Authors|account}"
IdleDrop:
  en: the line ${Line|code} matches no item of the review
  ru: строка ${Line|code} не подходит ни к одному пункту заключения
IdleDrop with Short:
  en: "the line ${Line|code} drops nothing: a number is not enough, and the full pp:tail-drop line is needed; a run's summary gives it for each finding that has no issue yet"
  ru: "строка ${Line|code} ничего не снимает: одного номера мало, нужна полная строка pp:tail-drop; в сводке запуска она есть у каждого пункта, по которому ещё нет заявки"
UntrustedList:
  en: "${Post}: the list is not filed, because ${Author|account} is not in trusted-authors"
  ru: "${Post}: список пропущен, потому что его автора (${Author|account}) нет в trusted-authors"
UntrustedList with ByRole:
  en: "${Post}: the list is not filed, because ${Author|account} has no write access to the repository"
  ru: "${Post}: список пропущен, потому что у его автора (${Author|account}) нет права записи в репозиторий"
TickWithoutText:
  en: "the line “${Title}” lost its tick, because its text was hidden, removed or changed; tick it again to file it by that title"
  ru: "с пункта «${Title}» снята отметка: исходный текст скрыт, удалён или изменён; отметьте его снова, и заявка будет заведена с этим заголовком"
TakenOut:
  en: "“${Title}” is not filed, because its author took it out"
  ru: "по пункту «${Title}» заявка не заводится: автор убрал его из текста"
SearchFailed:
  en: the search for issues with the same title failed, so only the newest issues were compared (${Failure})
  ru: поиск заявок с таким же заголовком не удался, поэтому сравнивались только самые новые (${Failure})
ChecklistNotWritten:
  en: the checklist was not written; a run whose token may write will do that (${Refusal})
  ru: чек-лист не записан; это сделает запуск, у токена которого есть право записи (${Refusal})
AnswerNotSaved:
  en: "the model's answer was not saved: ${Failure}"
  ru: "ответ модели не сохранён: ${Failure}"
LeavingWindow:
  en: "after ${At} it will be older than window-days, and runs will stop reporting it; a run with pull-requests: ${PullRequest} will still read it"
  ru: "после ${At} PR выйдет за срок window-days, и запуски перестанут о нём напоминать; вернуться к нему можно запуском с pull-requests: ${PullRequest}"

# Why a finding is as it is. "Item" goes only with a number.
issue existed:
  en: no second issue is needed
  ru: вторая не нужна
settled earlier:
  en: it was settled earlier
  ru: пункт разобран раньше
same as planned:
  en: it repeats a finding above, which would be filed
  ru: выше есть такой же пункт, и заявка была бы заведена по нему
filed at the merge:
  en: will be filed when the pull request is merged
  ru: заявка будет заведена после слияния
dropped by pp:tail-drop:
  en: taken out by a pp:tail-drop line
  ru: пункт снят строкой pp:tail-drop
ticked in its list:
  en: ticked or struck out in its list
  ru: в списке пункт отмечен как выполненный или зачёркнут
unticked in the checklist:
  en: someone unticked it in the checklist
  ru: в чек-листе с пункта сняли отметку
dismissed:
  en: someone deleted its line from the checklist
  ru: его строку удалили из чек-листа
linked by a command:
  en: a command named its issue
  ru: заявка указана в команде
closed unmerged:
  en: the pull request was closed without a merge, so only a new tick or /follow-up files anything
  ru: PR закрыт, но не влит, поэтому заявка заводится только по новой отметке или команде /follow-up
tail closed:
  en: the pull request is already marked as done
  ru: PR уже помечен как разобранный
text changed:
  en: the pull request changed during the run, so a later run reads it again
  ru: PR изменился во время запуска, поэтому позже будет прочитан заново
lease lost:
  en: another run has taken it over
  ru: пунктом занялся другой запуск
by hand only:
  en: no run will file it
  ru: завести её можно только вручную
next run:
  en: left for a later run
  ru: её заведёт один из следующих запусков
run stopped:
  en: the run was stopped
  ru: запуск остановлен
cut by the hard stop:
  en: a second signal ended it
  ru: пришёл второй сигнал остановки
too late to send:
  en: over 15 minutes had passed since the run reserved it, so the issue was not sent
  ru: пункт был зарезервирован больше 15 минут назад, поэтому запуск не стал заводить заявку
not asked for:
  en: it sounds like work put off, but nobody asked for an issue
  ru: похоже на отложенную работу, но завести заявку никто не просил
untrusted author:
  en: its author has no write access, or is not in trusted-authors
  ru: у автора нет права записи или его нет в trusted-authors
edited after the command:
  en: its text was changed after someone asked for it or ticked it
  ru: текст изменился уже после того, как пункт отметили или попросили завести заявку
refers to an issue:
  en: it names an issue or a pull request, so it may be tracked already
  ru: упоминается заявка или PR, так что, возможно, работа уже учтена
added by hand:
  en: someone added it to the checklist
  ru: пункт добавили в чек-лист вручную
answered as done:
  en: a reply says that it is done or not needed
  ru: в ответе сказано, что это сделано или не нужно
answered as tracked:
  en: a reply names an issue for it
  ru: в ответе названа заявка на эту работу
repeats:
  en: it resembles an earlier finding
  ru: похоже на более ранний пункт
text gone:
  en: its text was hidden, removed or changed; a tick files it by this title
  ru: исходный текст скрыт, удалён или изменён; по отметке заявка будет заведена с этим заголовком
not their words:
  en: an account that is not trusted put these words into the text
  ru: эти слова вписала в текст недоверенная учётная запись
said long ago:
  en: it was said and merged long ago
  ru: это написано давно, и PR давно влит
checklist deleted:
  en: an earlier checklist was deleted, and someone may have unticked it there
  ru: прежний чек-лист удалён, а в нём отметку могли снять
other checklist:
  en: another account's checklist may have decided it; add that account to worker-logins
  ru: решение могло быть принято в чек-листе другой учётной записи; добавьте её в worker-logins
no place for a ruling:
  en: the pull request takes no comment, so the model's answer could not be kept
  ru: в этом PR нельзя оставить комментарий, поэтому ответ модели негде сохранить
no answer:
  en: the model refused, or did not answer in the required format
  ru: модель отказалась отвечать или ответила не в том формате
quote not found:
  en: the model called it fixed, but gave no exact quote from the code
  ru: модель сочла его уже исправленным, но не привела точной цитаты из кода
not the same:
  en: the model called it a duplicate, but did not confirm it
  ru: модель сочла его дублем, но не подтвердила этого
Leased:
  en: another run holds it until ${Until}
  ru: пункт закреплён за другим запуском до ${Until}
NamedRunOnly:
  en: "a routine run might not read this pull request; repeat this run, or set pull-requests: ${PullRequest}"
  ru: "обычный запуск этот PR может не прочитать; повторите этот запуск или укажите pull-requests: ${PullRequest}"
Copied:
  en: "the description of #${PullRequest} has the same words"
  ru: "те же слова есть в описании #${PullRequest}"
RetryAt:
  en: an attempt to file it failed; unless the issue turns up, the first run after ${At} tries again
  ru: попытка завести заявку сорвалась; если заявка так и не появится, попытку повторит первый запуск после ${At}
MayBeLeft:
  en: it may still be reserved (${Left})
  ru: пункт мог остаться зарезервированным (${Left})
StillThere:
  en: it is still reserved by an earlier attempt (${Left})
  ru: после прежней попытки пункт остаётся зарезервированным (${Left})
IssueDamaged:
  en: "issue #${Issue} is marked as this finding's, but its title or text was changed"
  ru: "заявка #${Issue} помечена как заведённая по этому пункту, но её заголовок или текст изменены"
NotAssignable:
  en: "${Login|account} cannot be assigned, and is left out"
  ru: "${Login|account} нельзя назначить исполнителем, заявки заводятся без этого назначения"
SentBare:
  en: "the issue was filed with no labels, assignees, milestone or type: ${Refusal}"
  ru: "заявка заведена без меток, исполнителей, вехи и типа: ${Refusal}"
NotStored:
  en: GitHub left ${Names|code} off the issue, as it does for a token without write access
  ru: GitHub не сохранил в заявке ${Names|code}; так бывает, если у токена нет права записи
SameWork:
  en: "the same work, according to the model: ${Why}"
  ru: "по оценке модели, это та же работа: ${Why}"
Unjudged:
  en: "the finding is taken as written: ${Doubt}"
  ru: "пункт взят как есть: ${Doubt}"
ModelFailed:
  en: "the model call failed: ${Cause|excerpt}"
  ru: "вызов модели не удался: ${Cause|excerpt}"
RulesStoodIn:
  en: "the model did not read this pull request, so its offers come from the built-in phrases: ${Failure}"
  ru: "модель не прочитала этот PR, поэтому пункты для чек-листа найдены по встроенному списку фраз: ${Failure}"
model reading:
  en: the model is reading the conversation
  ru: модель читает обсуждение
AnswerCutShort:
  en: the model's answer was cut short at model-max-tokens (${Tokens}); raise it
  ru: ответ модели оборван на пределе model-max-tokens (${Tokens}); увеличьте его

# Why a run waits, and what it has in flight.
between writes:
  en: the interval between writes
  ru: пауза между записями
model call:
  en: a model call
  ru: вызов модели
token limit renamed:
  en: the model refused a request with max_tokens, so the next has max_completion_tokens
  ru: модель отклонила запрос с max_tokens, следующий уйдёт с max_completion_tokens
being closed:
  en: another run may be closing the issue
  ru: возможно, заявку закрывает другой запуск
saving answer:
  en: saving the model's answer
  ru: сохранение ответа модели
Waiting:
  en: "waiting ${For}: ${Why}"
  ru: "жду ${For}: ${Why}"
ReadsDiffer:
  en: "#${PullRequest} changed while it was being read"
  ru: "PR #${PullRequest} изменился во время чтения"
AskingForLess:
  en: "${Failure}; lowering the page size to ${Size}"
  ru: "${Failure}; уменьшаю размер страницы до ${Size}"
AwaitingIssue:
  en: the issue for item ${Item} may yet show up
  ru: заявка по пункту ${Item} ещё может появиться
Filing:
  en: "#${PullRequest}, item ${Item}"
  ru: "#${PullRequest}, пункт ${Item}"
AskingModel:
  en: "item ${Item}: asking the model"
  ru: "пункт ${Item}: спрашиваю модель"
Signal:
  en: signal ${Name}
  ru: сигнал ${Name}
TimeLimit:
  en: time-limit of ${Limit} reached
  ru: исчерпан time-limit в ${Limit}
SoftStop:
  en: "stop requested: ${Cause}; nothing is under way, so the run waits only for the current request; a second signal interrupts that too"
  ru: "остановка запрошена: ${Cause}; начатой работы нет, жду только текущий запрос; повторный сигнал прервёт и его"
SoftStop with InFlight:
  en: "stop requested: ${Cause}; finishing what is under way (${InFlight}), which takes seconds, or up to ${Grace} if requests fail"
  ru: "остановка запрошена: ${Cause}; завершаю начатое (${InFlight}), обычно это секунды, при сбоях — до ${Grace}"
HardStop:
  en: "stop requested: ${Cause}; interrupting the work and writing the report, within 2 seconds; one more signal exits with no report"
  ru: "остановка запрошена: ${Cause}; прерываю работу и пишу отчёт, это займёт до 2 секунд; ещё один сигнал завершит процесс без отчёта"
