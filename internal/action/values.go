package action

import (
	"math"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tail-issues/internal/draft"
	"tail-issues/internal/judge"
	"tail-issues/internal/message"
)

// largestNumber is the most that GraphQL's Int holds.
const largestNumber = math.MaxInt32

// setter stores a value, or says what was wanted in its place.
type setter func(value string) (problem message.Text)

func unless(ok bool, wanted message.Text, value string) message.Text {
	if ok {
		return message.Text{}
	}
	return message.NotWhat(wanted, message.Quote(message.Clip(value, 60)))
}

func text(to *string) setter {
	return func(value string) message.Text { *to = value; return message.Text{} }
}

func oneOf[S ~string](to *S, choices ...S) setter {
	return func(value string) message.Text {
		var names []string
		for _, choice := range choices {
			names = append(names, string(choice))
			if strings.EqualFold(value, string(choice)) {
				*to = choice
				return message.Text{}
			}
		}
		return unless(false, message.WantOneOf(strings.Join(names, ", ")), value)
	}
}

// retry is a duration that outlasts a lagging list, or never, which is zero.
func retry(to *time.Duration) setter {
	return func(value string) message.Text {
		if strings.EqualFold(value, "never") {
			return message.Text{}
		}
		d, err := time.ParseDuration(value)
		*to = d
		return unless(err == nil && time.Hour <= d && d <= 720*time.Hour, message.WantRetry, value)
	}
}

func boolean(to *bool) setter {
	return func(value string) message.Text {
		*to = strings.EqualFold(value, "true")
		return unless(*to || strings.EqualFold(value, "false"), message.WantBool, value)
	}
}

func number(to *int, least, most int) setter {
	return func(value string) message.Text {
		n, err := strconv.Atoi(value)
		*to = n
		return unless(err == nil && least <= n && n <= most, message.WantNumber(least, most), value)
	}
}

func pullRequest(to *int) setter {
	return func(value string) message.Text { return number(to, 1, largestNumber)(strings.TrimPrefix(value, "#")) }
}

func duration(to *time.Duration, most time.Duration) setter {
	return func(value string) message.Text {
		d, err := time.ParseDuration(value)
		*to = d
		return unless(err == nil && 0 <= d && d <= most, message.WantDuration(most), value)
	}
}

func dollars(to *judge.Micro) setter {
	const most = 100_000 // keeps the ledger's sums far from overflow
	return func(value string) message.Text {
		amount, err := strconv.ParseFloat(strings.TrimPrefix(value, "$"), 64)
		*to = judge.Micro(math.Round(amount * 1e6))
		return unless(err == nil && 0 <= amount && amount <= most, message.WantDollars, value)
	}
}

var (
	ownerAndName = regexp.MustCompile(`^([\w-][\w.-]*)/([\w.-]*[\w-][\w.-]*)$`)
	loginName    = regexp.MustCompile(`^\w[\w-]*(?i:\[bot\])?$`)
)

type repositoryName struct{ owner, name string }

func repository(to *repositoryName) setter {
	return func(value string) message.Text {
		to.owner, to.name, _ = strings.Cut(value, "/")
		return unless(ownerAndName.MatchString(value), message.WantRepository, value)
	}
}

func login(to *string) setter {
	return func(value string) message.Text {
		*to = strings.TrimPrefix(value, "@")
		return unless(loginName.MatchString(*to), message.WantLogin, value)
	}
}

func assignee(to *string) setter {
	return func(value string) message.Text {
		if strings.EqualFold(value, draft.RoleAuthor) || strings.EqualFold(value, draft.RoleReviewer) {
			return text(to)(value)
		}
		return unless(login(to)(value).IsZero(), message.WantAssignee, value)
	}
}

// label refuses now what GitHub would refuse after the ref is taken.
func label(to *string) setter {
	return func(value string) message.Text {
		*to = value
		return unless(utf8.RuneCountInString(value) <= 50 && !draft.IsPipelineLabel(value), message.WantLabel, value)
	}
}

// secret and endpoint never quote a value: it may hold a credential.
func secret(to *string) setter {
	return func(value string) message.Text {
		*to = value
		if strings.ContainsFunc(value, func(r rune) bool { return r <= ' ' || r > '~' }) {
			return message.WantSecret
		}
		return message.Text{}
	}
}

func endpoint(to *string) setter {
	return func(value string) message.Text {
		u, err := url.Parse(value)
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" {
			return message.WantURL
		}
		*to = value
		return message.Text{}
	}
}

// words and phrases are the two ways to split a list.
func words(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

func phrases(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == '\n' || r == '\r' })
}

func listOf[T comparable](to *[]T, split func(string) []string, most int, each func(*T) setter) setter {
	return func(value string) message.Text {
		for _, entry := range split(value) {
			entry = strings.TrimSpace(entry)
			if strings.Trim(entry, "#@") == "" {
				continue
			}
			var parsed T
			if problem := each(&parsed)(entry); !problem.IsZero() {
				return problem
			}
			if !slices.Contains(*to, parsed) {
				*to = append(*to, parsed)
			}
			if len(*to) > most {
				return message.WantAtMost(most)
			}
		}
		// "pull-requests: #" must not come to mean all of them.
		if len(*to) == 0 {
			return message.WantSome
		}
		return message.Text{}
	}
}
