package marker

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// deepest is how far blocks may nest. Nesting costs quadratic time, and anyone can comment.
const deepest = 64

var blockParser = func() parser.Parser {
	parsers := parser.DefaultBlockParsers()
	for i, p := range parsers {
		block, _ := p.Value.(parser.BlockParser)
		if block == parser.NewListParser() || block == parser.NewBlockquoteParser() {
			parsers[i].Value = shallow{block}
		}
	}
	return parser.NewParser(parser.WithBlockParsers(parsers...))
}()

type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if len(pc.OpenedBlocks()) > deepest {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, pc)
}

// Blocks parses the block structure of CommonMark, and none of its inlines.
func Blocks(source []byte) ast.Node { return blockParser.Parse(text.NewReader(source)) }
