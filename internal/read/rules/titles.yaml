# People put work off in whole sentences: "I think we should page the export in a separate PR".
# These are the words round the work, which a title leaves out, and never the work.
pieces:
  a-follow-up: |
    follow[- ]?ups?
  another-pull-request: |
    (?:(?:an?|some|the|its own) )?(?:(?:separate|later|future|new|different|another|subsequent|dedicated|next|potential|small|{a-follow-up}) )+(?:PRs?|pull requests?|changes?|commits?|patch|issue)|(?:an? )?(?:(?:separate|later|future|potential) )?{a-follow-up}
  some-other-time: |
    (?:in|as|for) (?:{another-pull-request})|in the future|at some point|later(?: on)?|out of scope for this PR|not (?:for|in) this PR|отдельным (?:PR|ПР|коммитом)|отдельной задачей|в (?:отдельном|следующем) (?:PR|ПР)|позже|потом
  any-hedges: |
    (?:(?:probably|also|definitely|maybe|perhaps|really|just|eventually|still|actually|ideally|then|even) )*
  # How much a remark matters, or that one is coming: "not a blocker", "just two small things".
  a-preface: |
    (?:(?:this|it|that|is|it['’]s|that['’]s|isn['’]t|not|no|nothing|just|only|really|very|too|super|definitely|an?|one|two|three|few|couple|of|some|more|other|another|last|quick|small|minor|side|general|random|big|huge|merge|food for|не|просто|есть|одно|одна|два|две|пара|ещ[её]) )+(?:blocker|blocking|urgent|critical|important|major|deal|rush|(?:thought|idea|thing|note|comment|question|suggestion|remark|observation|concern|point)s?|блокер|срочно|критично|мысль|вопрос\pL*|момент\pL*|замечани\pL+)(?: (?:here|though|at all|for (?:me|now|this PR)))*|(?:same|ditto)(?: (?:thing|issue|comment|here|as|above|below|too))*|(?:здесь|тут) то же(?: самое)?|(?:pre-?existing|unrelated|not related) (?:to|in) this (?:PR|change)

sets:
  # A clause that is only manners.
  only-manners:
    - shapes: |
        (?i)^(?:(?:hm+|oh|ah|ok(?:ay)?|yes|yeah|yep|no|right|sure|done|agreed?|approv(?:ed|ing)|lgtm|(?:concept |ut|t|re-?)?ack(?: \S+)?|thanks?(?: you)?|sorry|nice|neat|great|cool|(?:good|fair|nice|great) (?:point|catch|idea|work|find)|looks (?:good|fine)(?: to me)?|makes sense|(?:thanks|thank you) for (?:the )?\pL+(?: (?:this|that|it))?|да|ок|спасибо|согласен|согласна|годится|{a-preface})(?:[,!?] ?|$))+$
      match: |
        Good catch, thanks
      not: |
        Catch the error
  lead-in:
    - shapes: |
        (?i)^(?:(?:hm+|oh|ah|ok(?:ay)?|yes|yeah|also|but|and|so|btw|tbh|imo|imho|fwiw|note|moreover|as an example|for example|as I said|however|agreed|да|кстати)[,:] |but |(?:{some-other-time}|{a-preface})(?:,? but|[,:]) |I (?:think|guess|believe|feel)(?: that)? )+
      match: |
        Also, I think locks should expire
      not: |
        Locks should expire
  # What can only be followed by work.
  before-work:
    - shapes: |
        (?i)^(?:(?:{some-other-time}) )?{any-hedges}(?:(?:we|I|you) {any-hedges}(?:should|(?:might |may )?(?:want|plan|hope) to)|I (?:suggest|propose|recommend) (?:to|we)|(?:it would|it['’]d|would|it might|might|it may) {any-hedges}(?:be (?:nice|good|great|better|useful|cleaner)|make sense) to|better to|let['’]s|please|(?:the|my) (?:suggestion|plan)(?: (?:{some-other-time}))? is to|(?:{another-pull-request}) should|(?:an? |the )?{a-follow-up}(?: PRs?)? (?:will|could|can)) {any-hedges}|^(?:(?:надо|нужно) бы|(?:стоит|давайте)(?: бы| будет)?)[ ]
      match: |
        We should probably page the export
      not: |
        We lose rows
  # What is as often followed by a fault: "we could lose data", "you need to restart it twice".
  before-work-or-fault:
    - shapes: |
        (?i)^{any-hedges}(?:(?:we|I|you)(?:['’]ll| {any-hedges}(?:could|can|will|need to))|(?:надо|нужно)(?: бы| будет)?) {any-hedges}
      match: |
        We could lose data
      not: |
        Page the export
  # A sentence that ends so is a plan, unless the end belongs to a second clause.
  ends-as-a-plan:
    - shapes: |
        (?i) (?:(?:in|as) (?:{another-pull-request})|отдельн\pL+ \pL+)$
      match: |
        page the export in a separate PR
      not: |
        page the export
  second-clause:
    - shapes: |
        (?i)[,;:] |\(| (?:and|but|so|if|when|unless|until|because|since|which|we|I|you|let['’]s|и|но|если)[ '’]
      match: |
        retry, then give up
      not: |
        retry the upload
  # After a proposal these are no imperative: "we should not", "you could have".
  no-imperative:
    - shapes: |
        (?i)^(?:not|never|no|be|have|need|get|see|want|like|already|however|either|both|\w+ly)\b|^\PL
      match: |
        not retry
      not: |
        retry the upload
  # It captures the words that make it an afterthought.
  lead-out:
    - shapes: |
        (?i)(?:(,? (?:but|though|and) (?:that['’]s|(?:that|this|it) (?:is|can be|could be)(?: done)?|(?:let['’]s|we can|I['’]ll) (?:do|leave) (?:that|this|it))|,? but)|,)? \(?(?:{some-other-time})\)?(?:,? (?:though|too|as well))?$
      match: |
        Page the export, but not in this PR
      not: |
        Page the export
  # Without the words of lead-out, a clause that ends so is broken: "this is left", "Go 1.22 or".
  broken-end:
    - shapes: |
        (?i)(?:^| )(?:or|and|is|are|be|left|for|to|until|than|it|this|that|them|done|or in|или)$
      match: |
        this is left
      not: |
        page the export
  # A few words that sort a finding and do not name it: "PR 2", "minor nit", "this is a hack".
  sorting-label:
    - shapes: |
        (?i)^\S+ (?:#?\d+\w?|[a-z]|\(.*\))$|^(?:minor|small|tiny|optional|non-blocking|low|medium|high|potential) \S+$|^(?:this|it|that) is(?: \S+){1,3}$
      match: |
        minor nit
      not: |
        lock expiry
  # Two words that look like an order, and as a heading are more often a subject: "Test coverage".
  topic:
    - shapes: |
        (?i)^(?:test|build|log|cache|merge|retry|page|upgrade|audit|batch) \pL+$
      match: |
        Test coverage
      not: |
        Test the export
  # Words that mean something only next to the code.
  points-at-code:
    - shapes: |
        (?i)(?:^|\PL)(?:this|these|here|это|здесь|тут)(?:\PL|$)
      match: |
        This could be shorter
      not: |
        The export is slow
  leads-to-code:
    - shapes: |
        (?i)(?:[,:]? (?:maybe )?something like|,? like| as)$
      match: |
        Shorten this, maybe something like
      not: |
        Shorten this
