package marker

import "strings"

// The fixed parts of the checklist comment. What its marker holds is the checklist's own affair.
const (
	ChecklistWordRU  = "**Отложенные задачи.**"
	ChecklistWordEN  = "**Follow-ups.**"
	ChecklistOpening = opening + "pp:tail-checklist "
)

// OpensChecklist reports whether a comment begins as a checklist does, and has its marker.
func OpensChecklist(body string) bool {
	opens := strings.HasPrefix(body, ChecklistWordEN) || strings.HasPrefix(body, ChecklistWordRU)
	return opens && HasChecklist(body)
}

// HasChecklist reports whether a line of a comment, after the first, begins as a checklist's marker does.
func HasChecklist(body string) bool { return strings.Contains(body, "\n"+ChecklistOpening) }
