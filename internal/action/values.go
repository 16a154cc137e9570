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
	return message.NotWhat.With(wanted, message.Quote(message.Clip(value, 60)))
}

func text(to *string) setter {
	return func(value string) message.Text { *to = value; return message.Text{} }
}

func oneOf[S ~string](to *S, a, b S) setter {
	return func(value string) message.Text {
		choice := S(strings.ToLower(value))
		if choice == a || choice == b {
			*to = choice
		}
		return unless(choice == *to, message.WantOneOf.With(string(a), string(b)), value)
	}
}

func boolean(to *bool) setter {
	return func(value string) message.Text {
		*to = strings.EqualFold(value, "true")
		return unless(*to || strings.EqualFold(value, "false"), message.WantBool.With(), value)
	}
}

func number(to *int, least, most int) setter {
	return func(value string) message.Text {
		n, err := strconv.Atoi(value)
		*to = n
		return unless(err == nil && least <= n && n <= most, message.WantNumber.With(least, most), value)
	}
}

func pullRequest(to *int) setter {
	return func(value string) message.Text { return number(to, 1, largestNumber)(strings.TrimPrefix(value, "#")) }
}

func duration(to *time.Duration, most time.Duration) setter {
	return func(value string) message.Text {
		d, err := time.ParseDuration(value)
		*to = d
		return unless(err == nil && 0 <= d && d <= most, message.WantDuration.With(most), value)
	}
}

func dollars(to *judge.Micro) setter {
	const most = 100_000 // keeps the ledger's sums far from overflow
	return func(value string) message.Text {
		amount, err := strconv.ParseFloat(strings.TrimPrefix(value, "$"), 64)
		*to = judge.Micro(math.Round(amount * 1e6))
		return unless(err == nil && 0 <= amount && amount <= most, message.WantDollars.With(), value)
	}
}

var (
	repositoryName = regexp.MustCompile(`^([\w-][\w.-]*)/([\w.-]*[\w-][\w.-]*)$`)
	loginName      = regexp.MustCompile(`^\w[\w-]*(?i:\[bot\])?$`)
	pipelineLabels = []string{"ready-fix", "approved", "ship", "reviewed"}
)

func repository(owner, name *string) setter {
	return func(value string) message.Text {
		*owner, *name, _ = strings.Cut(value, "/")
		return unless(repositoryName.MatchString(value), message.WantRepository.With(), value)
	}
}

func login(to *string) setter {
	return func(value string) message.Text {
		*to = value
		return unless(loginName.MatchString(value), message.WantLogin.With(), value)
	}
}

// label refuses now what GitHub would refuse after the ref is taken.
func label(to *string) setter {
	return func(value string) message.Text {
		*to = value
		return unless(utf8.RuneCountInString(value) <= 50 && !slices.Contains(pipelineLabels, strings.ToLower(value)), message.WantLabel.With(), value)
	}
}

// secret and endpoint never quote a value: it may hold a credential.
func secret(to *string) setter {
	return func(value string) message.Text {
		if *to = value; strings.ContainsFunc(value, func(r rune) bool { return r <= ' ' || r > '~' }) {
			return message.WantSecret.With()
		}
		return message.Text{}
	}
}

func endpoint(to *string) setter {
	return func(value string) message.Text {
		u, err := url.Parse(value)
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" {
			return message.WantURL.With()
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
			if entry = strings.TrimLeft(strings.TrimSpace(entry), "#@"); entry == "" {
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
				return message.WantAtMost.With(most)
			}
		}
		// "pull-requests: #" must not come to mean all of them.
		if len(*to) == 0 {
			return message.WantSome.With()
		}
		return message.Text{}
	}
}
