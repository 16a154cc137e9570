/*
 * No click on a checklist's box is lost, and nothing unticked is filed.
 * README.md explains the switches.
 *
 * There is one box, two runs at a time, and a person. The revisions of both
 * checklists are kept in one list, in order of time.
 *
 * Switches: DELETE SECOND LATE_UNTICK LATE_CLICK STALE_PAGE NO_HISTORY NO_PREVIOUS NO_CONFIRM NO_GATE
 * Switches: NO_STAMP WITH_EDITOR WITH_CLICK_TIME WITH_KEEP_SECOND WITH_DELETION_OFFERS
 */

#ifndef CLICKS
#define CLICKS 2
#endif
#define EDITS 3
#define SIZE (3 + CLICKS + EDITS)

typedef Revision {
	bit comment;   /* 0 is the oldest checklist, 1 a second one */
	bool box;
	bool byPerson;
	/* The marker, which a click leaves as it was. */
	bool written;
	byte stamp;
	byte clicked   /* 1 if `written` came from a click; under WITH_CLICK_TIME, its revision */
}

/* Revisions count from 1, so that 0 can mean none. */
Revision history[SIZE];
byte last;
byte present[2]; /* each checklist's latest revision; 0 once it is deleted */

bool asked;      /* the box starts ticked */
bool wish;       /* the person's latest click */
byte clicks, edits;
byte sending, deleting; /* how many runs are past their last read */

hidden byte i, j;
hidden byte before;

inline append(c, b) {
	last++;
	history[last].comment = c; history[last].box = b;
	present[c] = last
}

inline write(c, b, time) {
	append(c, b);
	history[last].written = b;
	history[last].stamp = (NO_STAMP -> 0 : last);
	history[last].clicked = (WITH_CLICK_TIME -> time : time > 0)
}

#define SAME_MARKER(a, b) (history[a].comment == history[b].comment && history[a].written == history[b].written \
	&& history[a].stamp == history[b].stamp && history[a].clicked == history[b].clicked)
#define CHANGED(c) (present[c] && history[present[c]].box != history[present[c]].written)

inline latestClick() {
	for (i : 1 .. last) {
		before = history[i].written;
		for (j : 1 .. i - 1) {
			before = (SAME_MARKER(i, j) && !NO_PREVIOUS -> history[j].box : before)
		}
		if
		:: !present[history[i].comment]
		:: else ->
			if
			:: history[i].box != before && (history[i].byPerson || !WITH_EDITOR) -> box = history[i].box; click = i
			:: else ->
				if
				:: history[i].clicked > click -> box = history[i].written; click = history[i].clicked
				:: else
				fi
			fi
		fi
	}
	skip
}

inline read() {
	click = 0;
	if
	:: !present[0] -> box = asked && !WITH_DELETION_OFFERS
	:: else ->
		box = history[present[(CHANGED(1) -> 1 : 0)]].box;
		if
		:: NO_HISTORY
		:: else -> latestClick()
		fi;
		printf("run %d reads the box as %d\n", _pid, box);
		assert(box == wish)
	fi
}

mtype = { idle, edit, confirm, remove, create };

active [2] proctype worker() {
	mtype at = idle;
	bool box;
	byte click;

	last > 0;
	do
	:: d_step { at == idle -> read(); at = edit }
	/* Any run may have another row to change, and so writes back what it read. */
	:: d_step { at == edit && present[0] && edits < EDITS ->
		edits++;
		write(0, box, click);
		printf("run %d writes the box as %d\n", _pid, box);
		box = false; click = 0;
		at = (present[1] && !WITH_KEEP_SECOND -> confirm : idle)
	}
	:: d_step { at == confirm ->
		read();
		if
		:: NO_CONFIRM || history[present[0]].box == box && (!WITH_CLICK_TIME || history[present[0]].clicked == click) ->
			at = remove; deleting++
		:: else -> at = edit
		fi
	}
	:: d_step { at == remove -> present[1] = 0; deleting--; at = idle; printf("run %d deletes the second checklist\n", _pid) }
	/* The gate is the read that a run makes before it takes the ref. */
	:: d_step { at == edit ->
		if
		:: NO_GATE
		:: else -> read()
		fi;
		sending = sending + box;
		at = (box -> create : idle);
		box = false; click = 0
	}
	:: d_step { at == create -> printf("run %d sends the issue\n", _pid); assert(wish); sending--; at = idle }
	od
}

#define MAY_CLICK (clicks < CLICKS && (!sending || LATE_UNTICK))

/* A click saves the whole text that the person's page shows. */
inline toggle(revision) {
	clicks++;
	j = revision;
	wish = !history[j].box;
	i = history[j].comment;
	append(i, wish);
	history[last].byPerson = true; history[last].written = history[j].written;
	history[last].stamp = history[j].stamp; history[last].clicked = history[j].clicked;
	printf("a person sets the box to %d in checklist %d, seeing revision %d\n", wish, i, j)
}

active proctype person() {
	byte page = 1;

	atomic {
		if
		:: asked = true
		:: asked = false
		fi;
		wish = asked;
		write(0, asked, 0);
		if
		:: SECOND -> write(1, asked, 0)
		:: else
		fi
	}
	do
	:: d_step { MAY_CLICK && present[0] -> toggle(present[0]) }
	:: d_step { MAY_CLICK && present[1] && (!deleting || LATE_CLICK) -> toggle(present[1]) }
	:: d_step { MAY_CLICK && STALE_PAGE -> toggle(page) }
	:: d_step { STALE_PAGE -> page = present[0] }
	:: d_step { DELETE && present[0] -> present[0] = 0; printf("the checklist is deleted\n") }
	od
}
