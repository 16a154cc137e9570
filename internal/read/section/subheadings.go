package section

import (
	"slices"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// A sub-heading, or a bold line that stands for one, names a group of findings, or one finding, or the next subject.

// openTitle opens a scope for a bold line that is the title of one finding, and reports whether the line is one.
func (f *finder) openTitle(block, next text.Block) bool {
	label := block.Text()
	if !text.IsBold(label) {
		return false
	}
	followsTitle := f.top() != nil && f.top().level == titleLevel
	if followsTitle && text.LeadsOn(label) && rules.WordCount(label) == 1 && next.Kind != text.List {
		return false // "**Why:**" is a part of the finding above
	}
	f.closeWhile(func(s *scope) bool { return s.level == titleLevel })
	parent := f.top()
	if parent == nil || parent.meaning <= rules.ToDo {
		return false
	}
	isSure := rules.IsNumbered(label) || rules.IsOrder(label) && len(parent.prose) == 0
	if next.Kind == text.List {
		isSure, followsTitle = isExplainedBy(label, next.Items), false
	}
	if !isSure && !followsTitle || parent.isSubHeading && rules.IsOrder(parent.own.Text()) {
		return false
	}
	parent.hasGroups = parent.hasGroups || !parent.hasList
	f.push(block, titleLevel, rules.Cue{})
	title := f.top()
	title.isFinding, title.doubted = true, title.doubted || !isSure
	return true
}

// inherit puts a sub-heading under its parent's meaning. After some findings it may as well be the next subject.
func (s *scope) inherit(parent *scope) {
	const longest = 300 // its words are weighed again at each block under it
	s.isSubHeading = s.meaning == rules.Unknown && len(s.own.Text()) <= longest
	s.meaning, s.rule, s.heading, s.group = parent.meaning, parent.rule, parent.heading, s.own.Text()
	s.doubted = parent.doubted || (parent.hasItems || len(parent.prose) > 0) && rules.IsAside(s.group)
	s.afterList = s.isSubHeading && (parent.hasList || parent.afterList)
}

// doubts reports whether what is under a sub-heading may be no follow-up. Where the
// heading above has a list of its own, only a one-word group of orders is sure.
func (s *scope) doubts(items []text.Item) bool {
	return s.doubted || s.afterList && (rules.WordCount(rules.Bare(s.own.Text())) > 1 || !mostly(items, rules.OrdersWork))
}

// isExplainedBy reports whether a list only says more of the work that the sub-heading names.
func (s *scope) isExplainedBy(list text.Block) bool {
	if !s.isSubHeading || s.meaning <= rules.ToDo || s.hasItems || list.Kind != text.List {
		return false
	}
	title := s.own.Text()
	return s.isFinding || len(s.prose) > 0 && rules.OrdersWork(title) || isExplainedBy(title, list.Items)
}

// isBareFinding reports whether a sub-heading says enough with nothing under it. A template's empty group does not.
func (s *scope) isBareFinding() bool {
	title := s.own.Text()
	return s.isSubHeading && (s.isFinding || rules.OrdersWork(title) || !rules.NamesGroup(title) && !rules.IsAside(title))
}

// titled returns a sub-heading's prose with the sub-heading as its title.
func (s *scope) titled() []text.Block {
	title := text.Block{Line: s.own.Line, Lines: []string{"**" + rules.Bare(s.own.Text()) + "**"}}
	return slices.Insert(s.prose, 0, title)
}
