name: Tail issues
description: File the findings that a merged pull request's review left behind as issues, each exactly once.
branding:
  icon: inbox
  color: green

inputs:
  language:
    description: "Language of all that the action writes: ru or en."
    default: "ru"
  source:
    description: "Where findings come from: pipeline (a review with a committed proof) or markdown (a Follow-ups list)."
    default: "pipeline"
  github-token:
    description: "Token with write access to contents, issues and pull requests."
    default: ${{ github.token }}
  repository:
    description: "The repository, as owner/name. Default: the workflow's own."
  base-branch:
    description: "Branch whose merges are read. Default: the default branch."
  trusted-authors:
    description: "Logins whose reviews count, or role:write. Default: the owner under pipeline, role:write under markdown."
  worker-logins:
    description: "Accounts that ran this action before, besides the token's own."
  window-days:
    description: "Read what was merged since 00:00 UTC so many days ago."
    default: "14"
  max-prs:
    description: "Most pull requests written to in one run."
    default: "5"
  pull-requests:
    description: "Only these pull requests, at any age."
  cutover-pr:
    description: "Reviews older than this pull request's merge need no committed proof."
  docs-label:
    description: "Label for a finding that is only about documents."
    default: "documentation"
  labels:
    description: "Labels for each new issue, split on commas and newlines."
  assignees:
    description: "Logins to assign each new issue to."
  dry-run:
    description: "Write nothing, and report what would be done."
    default: "false"
  write-interval:
    description: "Time to leave from one write to the next."
    default: "1s"
  fence-wait:
    description: "How long to wait for an issue that may have been created, before asking for a person."
    default: "2m"
  time-limit:
    description: "Begin nothing new after this long, such as 20m."
  model-url:
    description: "Base URL of an OpenAI-compatible API. Without it no model is used."
  model:
    description: "Name of the model."
  model-key:
    description: "Key for the model's API."
  model-price-in:
    description: "US dollars per million input tokens."
    default: "0"
  model-price-out:
    description: "US dollars per million output tokens."
    default: "0"
  model-budget:
    description: "Most US dollars spent in one run. Needs the prices."
  model-max-tokens:
    description: "Most tokens in one answer of the model, its reasoning included."
    default: "4000"
  events-file:
    description: "Path to write item, spend and finished events to, as JSON Lines."

outputs:
  status:
    description: "done, empty, failed, needs-human or stopped."
  summary:
    description: "The final line."
  created:
    description: "JSON list of the issues that this run filed."
  remaining:
    description: "JSON list of the pull requests whose tail is still to be done, oldest merge first."
  skipped:
    description: "JSON list of the pull requests that have findings and no proof, or are held."
  report:
    description: "JSON report on each pull request and item."

runs:
  using: docker
  image: Dockerfile
