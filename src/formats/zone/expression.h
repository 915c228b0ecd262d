// Integer formulas over a struct's fields, as a layout uses them for counts and conditions:
// `3 * triangleCount`, `maxs[rowAxis]`, or `Animation.frameCount < 256`, which looks at the
// nearest enclosing Animation. Operators and their precedence are C's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace oiw::formats::zone {

class Tokens;
struct Field;
struct Layout;
struct Type;

// A struct in memory, and the structs through which it was reached.
struct Scope {
    const Type* type = nullptr;
    const uint8_t* bytes = nullptr;
    const Scope* outer = nullptr;
};

class Expression {
public:
    static Expression parse(Tokens& tokens);

    // Looks up the field names, once all types are known. Bare names are fields of `owner`.
    void bind(const Layout& layout, const Type& owner);

    bool empty() const { return terms_.empty(); }

    // Throws base::Error for an index out of range or a product too large.
    int64_t evaluate(const Scope& scope) const;

private:
    enum class Operation : uint8_t {
        Constant,
        Read,
        Or,
        And,
        Equal,
        Unequal,
        Less,
        AtMost,
        Greater,
        AtLeast,
        Add,
        Subtract,
        Multiply,
        Divide,
    };
    struct Term {
        Operation operation = Operation::Constant;
        int64_t constant = 0;
        int left = -1;   // For Read, the index into the field, if any.
        int right = -1;  // For Read, what serves where no such struct encloses this one, if anything.
        std::string ownerName;
        std::string fieldName;
        const Type* owner = nullptr;
        const Field* field = nullptr;
    };

    int parseOperators(Tokens& tokens, int lowestPrecedence);
    int parseOperand(Tokens& tokens);
    int add(Term term);
    int64_t value(int index, const Scope& scope) const;
    int64_t read(const Term& term, const Scope& scope) const;

    std::vector<Term> terms_;  // A tree; the last term is its root.
};

// The little-endian integer of the given type that is stored at `bytes`.
int64_t loadInteger(const Type& type, const uint8_t* bytes);

}  // namespace oiw::formats::zone
