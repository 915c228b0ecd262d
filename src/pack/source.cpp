#include "pack/source.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace oiw::pack {
namespace {

class SourceReader {
public:
    SourceReader(std::string_view text, std::string_view file) : rest_(text), file_(file) {}

    // Reads to the `}` that closes `parent`, or to the end of the text where there is no parent.
    std::vector<Statement> readBlock(const Statement* parent, size_t depth) {
        std::vector<Statement> block;
        for (skipBlanks(); !rest_.empty(); skipBlanks()) {
            if (take('\n')) {
                ++line_;
            } else if (take('}')) {
                if (parent == nullptr) {
                    fail("'}' closes nothing");
                }
                return block;
            } else if (!take(';'))
                block.push_back(readStatement(depth));
        }
        if (parent != nullptr) {
            parent->fail("'{' is never closed");
        }
        return block;
    }

private:
    Statement readStatement(size_t depth) {
        if (rest_.front() == '{') {
            fail("'{' must be on the line of the statement that it opens");
        }
        Statement statement;
        statement.file = file_;
        statement.line = line_;
        statement.keyword = readWord();
        for (skipBlanks(); !rest_.empty() && !isPunctuation(rest_.front()); skipBlanks()) {
            statement.arguments.push_back(readWord());
        }
        if (take('{')) {
            if (depth == maxSourceNesting) {
                fail(fmt::format("blocks nest deeper than {}", maxSourceNesting));
            }
            statement.children = readBlock(&statement, depth + 1);
        }
        return statement;
    }

    std::string readWord() {
        const bool quoted = take('"');
        const std::string_view word = rest_.substr(0, rest_.find_first_of(quoted ? "\"\n" : " \t\r\n;{}#"));
        rest_.remove_prefix(word.size());
        if (quoted && !take('"')) fail("a quote is never closed");
        return std::string(word);
    }

    // Passes spaces, comments and continued line ends, but not a line end that counts.
    void skipBlanks() {
        for (;;) {
            rest_ = afterLineSpace(rest_);
            if (!rest_.starts_with('\\')) return;
            const std::string_view next = afterLineSpace(rest_.substr(1));
            if (!next.starts_with('\n')) return;
            rest_ = next.substr(1);
            ++line_;
        }
    }

    static std::string_view afterLineSpace(std::string_view text) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
        if (text.starts_with('#')) text.remove_prefix(std::min(text.find('\n'), text.size()));
        return text;
    }

    static bool isPunctuation(char c) { return c == '\n' || c == ';' || c == '{' || c == '}'; }

    bool take(char c) {
        const bool found = rest_.starts_with(c);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    [[noreturn]] void fail(std::string_view message) const { base::fail("{}:{}: {}", file_, line_, message); }

    std::string_view rest_;
    std::string_view file_;
    int line_ = 1;
};

}  // namespace

void Statement::fail(std::string_view message) const {
    base::fail("{}:{}: {}", file, line, message);
}

const std::string& Statement::word(size_t index) const {
    if (index >= arguments.size()) {
        fail(fmt::format("'{}' needs at least {} values, and has {}", keyword, index + 1, arguments.size()));
    }
    return arguments[index];
}

float Statement::number(size_t index) const {
    const auto value = base::parseFloat(word(index));
    if (!value) fail(fmt::format("'{}' is not a number", word(index)));
    return *value;
}

int Statement::integer(size_t index, int lowest, int highest) const {
    const auto value = base::parseInt(word(index));
    if (!value || *value < lowest || *value > highest)
        fail(fmt::format("'{}' is not a whole number from {} to {}", word(index), lowest, highest));
    return *value;
}

void Statement::expectArguments(size_t count) const {
    if (arguments.size() != count) {
        fail(fmt::format("'{}' takes {} values, not {}", keyword, count, arguments.size()));
    }
}

const Statement* Statement::find(std::string_view childKeyword) const {
    const auto found = std::ranges::find(children, childKeyword, &Statement::keyword);
    return found == children.end() ? nullptr : &*found;
}

const Statement& Statement::child(std::string_view childKeyword) const {
    const Statement* found = find(childKeyword);
    if (found == nullptr) {
        fail(fmt::format("this '{}' lacks its '{}'", keyword, childKeyword));
    }
    return *found;
}

std::vector<Statement> parseSource(std::string_view text, std::string_view file) {
    if (text.size() > maxSourceBytes) {
        base::fail("{}: {} bytes of text, limit {}", file, text.size(), maxSourceBytes);
    }
    return SourceReader(base::withoutByteOrderMark(text), file).readBlock(nullptr, 0);
}

std::vector<base::Path> sourceFilesIn(const base::Path& folder, std::string_view prefix) {
    std::error_code error;
    std::vector<base::Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (base::toLower(entry.path().extension().string()) == ".txt" &&
            entry.path().filename().string().starts_with(prefix))
            files.push_back(entry.path());
    }
    if (error) base::fail("{}: {}", folder.string(), error.message());
    std::ranges::sort(files);
    return files;
}

std::vector<Statement> readSourceFiles(std::span<const base::Path> files) {
    std::vector<Statement> statements;
    for (const base::Path& file : files) {
        const base::Bytes text = base::readFile(file, maxSourceBytes);
        std::ranges::move(parseSource(base::asText(text.bytes()), file.string()),
                          std::back_inserter(statements));
    }
    return statements;
}

std::vector<Statement> readSources(const base::Path& folder) {
    return readSourceFiles(sourceFilesIn(folder, ""));
}

}  // namespace oiw::pack
