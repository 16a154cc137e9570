# How review bots lay their comments out. A bot is known by its text and not by its login.
# The type Layout says what each part means. The first layout whose signature matches counts.

lists:
  dependency-bot: dependabot, renovate, snyk, depfu, pyup, greenkeeper, scala-steward, pre-commit-ci, release-please, mend-
  status: |
    coverage, codecov, release[ -]notes?, changelog, changeset, deploy*, preview, benchmarks?, quality gate
    test results, bundle size, size report, build status, build succeeded, build failed, build passed, ci status
    ci report, ci results?, walkthrough, summary of changes, cla, stale, released?
  thanked-for: your, opening, submitting, contributing
  coderabbit-fold: prompt for, committable suggestion, analysis, learnings, 🧰, context used, review details, review info, autofix
  coderabbit-fixed: Addressed in commit, Confirmed as addressed

# Pieces that several shapes share.
pieces:
  gemini-badge: |
    !\[(?:security-)?(?:critical|high|medium|low)\]\([^()]*\)\s*
  greptile-badge: |
    <a href="[^"]*"><img alt="(?:P\d|security)"[^<>]*></a>\s*
  greptile-sources: |
    \*\*(?:(?:Context|Rule) [Uu]sed|Learn(?:t|ed) From)(?::\*\*|\*\*)
  # It captures the bold words that open a line. Stars in code, or before a name or a path, do not end them.
  bold-title: |
    ^\*\*((?:``.+?``|`[^`]+`|.)+?)\*\*(?:[^\w/*]|$)
  # An address may hold one level of brackets.
  claude-link: |
    \[Fix [^\[\]]*\]\(https://claude\.ai/code(?:[^\s()]|\([^\s()]*\))*\)

layouts:
  # A coloured circle for the severity, and no title. Purple marks a fault that was there before.
  - name: claude
    signature:
      shapes: |
        \A[🔴🟡🟣]
      match: 🟡 Locks leak.
    trimming:
      shapes: |
        ^[🔴🟡🟣]\s*(?:\**(?:Pre-existing(?: issue)?|Nit|Important)(?:\**:|:\*\*| [—–-])\**\s+)?
      match: "🟡 Nit: locks leak."
    folds:
      shapes: |
        (?i)extended reasoning
      match: Extended reasoning...
    preexisting:
      shapes: |
        \A[\s\x{FEFF}]*🟣
      match: 🟣 Locks leak.

  # An italic line of kind and severity, then a bold title. Its summaries fold findings by section, then by file.
  - name: coderabbit
    signature:
      shapes: |
        \A_[^_\n]+_ \| _[^_\n]+_
        \A_[⚠🛠🧹💡][^_\n]+_\n
        \A\*\*Actionable comments posted
        auto-generated (?:comment|reply) by CodeRabbit
        <summary>[^<\n]*(?:Nitpick|Outside diff range) comments
        (?m)^✅ {coderabbit-fixed}
      match: |
        _Potential issue_ | _Minor_
        _⚠️ Potential issue_⏎Locks leak.
        **Actionable comments posted: 1**
        <!-- This is an auto-generated reply by CodeRabbit -->
        <summary>🧹 Nitpick comments (2)</summary>
        Locks leak.⏎✅ Addressed in commit 1a2b3c4
    trimming:
      shapes: |
        ^_[^_]+_(?: \| _[^_]+_)+\s*$
        ^_[⚠🛠🧹💡][^_]+_\s*$
        ^✅ {coderabbit-fixed}.*
        ^\*\*Actionable comments posted.*
        ^>? ?Committable suggestion (?:skipped|was skipped).*
      match: |
        _Potential issue_ | _Minor_
        _⚠️ Potential issue_
        ✅ Confirmed as addressed by Ann
        **Actionable comments posted: 1**
        > Committable suggestion skipped: no range.
    folds:
      shapes: |
        (?i){coderabbit-fold}
        (?i)comments.* \(\d+\)
      match: |
        🤖 Prompt for AI Agents
        Additional comments (1)
    title:
      shapes: |
        {bold-title}
      match: "**Expire the locks**"
    addressed:
      shapes: |
        (?m)^✅ {coderabbit-fixed}
      match: ✅ Addressed in commit 1a2b3c4
    section:
      shapes: |
        (?i)(?:nitpick|outside diff range|minor|major) comments
      match: 🧹 Nitpick comments (2)
      not: Additional comments (1)
    file:
      shapes: |
        ^(.+?)(?:-\d+-\d+)? \(\d+\)$
      match: store/lock.go (2)
    entry:
      shapes: |
        ^(?:Line range hint )?`(\d+)(?:-\d+)?`: *(.*)
      match: "`3-4`: **Expire the locks**"

  # A bold title that opens with a priority badge, and a footer that asks for a reaction.
  - name: codex
    signature:
      shapes: |
        \A\*\*(?:<sub>)*!\[P\d Badge\]
        <summary>[^<\n]*About Codex
      match: |
        **<sub>![P2 Badge](b.svg)</sub> Expire the locks**
        <summary>About Codex in GitHub</summary>
    trimming:
      shapes: |
        ^(\*\*)(?:<sub>)*!\[P\d Badge\]\([^()]*\)(?:</sub>)*\s*
        ^Useful\? React with.*
      match: |
        **<sub>![P2 Badge](b.svg)</sub> Expire the locks**
        Useful? React with 👍 / 👎.
    folds:
      shapes: |
        About Codex
      match: About Codex in GitHub
    title:
      shapes: |
        {bold-title}
      match: "**Expire the locks**"

  # Its threads are plain text. Its summary folds the comments that it was unsure of.
  - name: copilot
    signature:
      shapes: |
        (?i)<summary>[^<\n]*(?:comments suppressed|suppressed comments|summary per file)
      match: <summary>Comments suppressed due to low confidence (2)</summary>
    trimming:
      shapes: |
        ^\[nitpick\]\x20
      match: "[nitpick] Locks leak."
    folds:
      shapes: |
        (?i)suppressed|summary per file
      match: Show a summary per file
    section:
      shapes: |
        (?i)comments suppressed|suppressed comments
      match: Comments suppressed due to low confidence (2)
    entry:
      shapes: |
        ^\*\*(\S.*:\d+)\*\*\s*$
      match: "**store/lock.go:3**"

  # A heading, a severity in bold, the description between two HTML comments, then buttons and a footer.
  - name: cursor
    signature:
      shapes: |
        <!-- (?:DESCRIPTION START|BUGBOT_BUG_ID)
        \A### .+\n+\*\*\w+ Severity\*\*
      match: |
        <!-- DESCRIPTION START -->
        ### Expire the locks⏎⏎**High Severity**
    trimming:
      shapes: |
        ^\*\*\w+ Severity\*\*\s*$
        ^.*Fix in (?:Cursor|Web).*
        ^(?:<div>|<p>)?<a href=.*<picture>.*
        ^<sup>.*Bugbot.*
      match: |
        **High Severity**
        <a href="#"><img alt="Fix in Cursor"></a>
        <p><a href="#"><picture></picture></a></p>
        <sup>Reviewed by Cursor Bugbot.</sup>
    folds:
      shapes: |
        (?i)locations?
      match: Additional Locations (1)
    title:
      shapes: |
        ^### +(?:Bug: )?(.+)
      match: "### Bug: Locks leak"

  # One or more severity images, and no title.
  - name: gemini
    signature:
      shapes: |
        \A{gemini-badge}
      match: "![high](h.svg)"
    trimming:
      shapes: |
        ^{gemini-badge}+
      match: "![security-high](s.svg) ![high](h.svg)"

  # A linked badge, a bold title or a kind, the sources that it drew on, and a folded prompt that repeats the text.
  - name: greptile
    signature:
      shapes: |
        \A{greptile-badge}
        <summary>Prompt To Fix
        (?s)\n{greptile-sources}.*greptile\.com
        (?s)\A\*\*(?:logic|style|syntax):\*\*.*\n{greptile-sources}
      match: |
        <a href="#"><img alt="P1" src="b.svg"></a> **Expire the locks**
        <summary>Prompt To Fix With AI</summary>
        Locks leak.⏎**Rule Used:** see greptile.com
        **logic:** Locks leak.⏎**Context Used:** A rule
    trimming:
      shapes: |
        ^{greptile-badge}+
        ^<a href=.*alt="Fix (?:All )?in .*
        ^<sub>Note: If this suggestion.*
      match: |
        <a href="#"><img alt="P1" src="b.svg"></a> **Expire the locks**
        <a href="#"><img alt="Fix in Codex"></a>
        <sub>Note: If this suggestion is wrong, reply.</sub>
    footer:
      shapes: |
        ^{greptile-sources}
      match: "**Context Used:** A rule"
    folds:
      shapes: |
        Prompt To Fix
      match: Prompt To Fix With AI
    # "**logic:**" is a kind and not a title, so its line captures nothing.
    title:
      shapes: |
        ^\*\*[^*]+(?::\*\*|\*\*:)
        {bold-title}
      match: |
        **logic:**Locks leak.
        **Expire the locks**

sets:
  # The login of a bot that updates dependencies.
  dependency-bot:
    - shapes: |
        (?i)^{dependency-bot}
      match: renovate[bot]
      not: reviewer[bot]
  # The openings of posts that quote other people's words or a tool's, under whatever account.
  tool-report:
    - shapes: |
        (?i)\A\W*bumps (?:\[|the \S+ group)
        (?i)\A\W*this pr contains the following updates
        (?i)\A\W*updates the requirements on
        (?i)\A\W*this pr was opened by the \[changesets
        (?i)\A\W*(?:robot: )?i have created a release
        (?i)\A\W*this is an auto-generated comment: (?:summarize|rate limited|skip review|review in progress)
        (?i)\A\W*summary of changes\s+hello.*gemini code assist
        (?i)\A\W*codecov\W(?:.*\W)?report
        (?i)\A\W*pull request test coverage report
      match: |
        Bumps [clock](https://example.com) from 1 to 2.
        This PR contains the following updates:
        Updates the requirements on clock.
        This PR was opened by the [Changesets release](https://example.com) action.
        :robot: I have created a release
        <!-- This is an auto-generated comment: summarize -->
        ## Summary of Changes⏎⏎Hello, I'm Gemini Code Assist
        ## [Codecov](https://example.com) Report
        ## Pull Request Test Coverage Report
      not: Bumps the timeout.
  # An app's post is a status if its first line is about one of these, and is not about a review.
  status:
    - shapes: |
        (?i)\b{status}\b
        (?i)\bthanks? (?:you )?for {thanked-for}\b
      match: |
        ### Deploy preview is ready
        Thanks for opening a pull request!
      not: Locks leak
  review:
    - shapes: |
        (?i)\breview\b
      match: "Review: the coverage change"
      not: Deploy preview
  # What a bot writes into someone else's description stands between two HTML comments.
  insert-start:
    - shapes: |
        ^<!-- (?:This is an auto-generated (?:comment: release notes|description)|CURSOR_SUMMARY|greptile_comment|ELLIPSIS_HIDDEN)
      match: <!-- CURSOR_SUMMARY -->
      not: <!-- Describe your change -->
  insert-end:
    - shapes: |
        ^<!-- (?:[Ee]nd of auto-generated|/CURSOR_SUMMARY|/greptile_comment|ELLIPSIS_HIDDEN)
      match: <!-- /CURSOR_SUMMARY -->
      not: <!-- CURSOR_SUMMARY -->
  # A link after a finding that starts an agent.
  button:
    - shapes: |
        (?:\s+[—–-])?\s*(?:\({claude-link}\)|{claude-link})
      match: Locks leak. [Fix this →](https://claude.ai/code?q=a)
      not: See [Fix this](https://example.com)
  # A comment in which an agent reports on its job, and the heading of the list in which it ticks off its own steps.
  agent-job:
    - shapes: |
        (?m)^\W*Claude (?:finished|encountered an error|Code is working)
        \[View job(?: run)?\]\(
      match: |
        **Claude finished the task**
        [View job](https://example.com)
      not: Ask Claude
  agent-steps:
    - shapes: |
        (?i)^\W*(?:(?:my|review) )?(?:to-?dos?|tasks?|progress)(?: list)?\W*(?:<img.*)?$
      match: "### Todo List"
      not: "### Follow-ups"
