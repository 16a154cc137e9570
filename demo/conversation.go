package main

import (
	"fmt"
	"time"

	"tail-issues/internal/sandbox"
)

// What is said on the pull request of the conversation story.
const (
	contributor = "contributor"
	description = "Sends a large export in parts.\n\n## Future work\n- Compress the parts before they are sent."
	remark      = "Retry an upload that gets a 503. Today one hiccup of the store fails the whole export."
	reply       = "Agreed, it needs a backoff too. I would do that in a separate PR."
	review      = "Looks good.\n\nFollow-up: report a failed close. `export/csv.go:4` loses the error."
)

var conversationStory = story{
	flags:       []string{"--source", "conversation"},
	untilMerged: previewTickAndMerge,
	fixed:       markdownStory.fixed, explanation: markdownStory.explanation,
}

func previewTickAndMerge(d *demo) error {
	d.github.Do(func() {
		d.followed = d.github.Pull(time.Hour).OpenedBy(contributor, description)
		d.followed.OpenThread(sandbox.Owner, "upload/client.go", 4, remark).Reply(contributor, reply)
		d.followed.Submit(sandbox.Owner, review)
	})
	d.section("An open pull request in a simulated repository. Its description", description)
	d.section("A thread on upload/client.go:4", fmt.Sprintf("%s: %s\n%s: %s", sandbox.Owner, remark, contributor, reply))
	d.section("The maintainer's review", review)
	if _, err := d.run("A run while it is open", ""); err != nil {
		return err
	}
	d.showChecklist("The checklist that it posted")
	d.section("The maintainer ticks the line about the 503, and merges", "")
	d.github.Do(func() { d.followed.Click("503").Merge() })
	return nil
}
