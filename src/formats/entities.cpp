#include "formats/entities.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace oiw::formats {
namespace {

constexpr size_t maxEntityText = size_t{32} << 20;
constexpr size_t maxEntities = 262144;  // a compiled map also lists each of up to 65,536 static models
constexpr size_t maxEntityKeys = 1024;  // the original game stops at 64

class EntityScanner {
public:
    EntityScanner(std::string_view text, std::string_view sourceName) : text_{text}, source_{sourceName} {}

    bool atEnd() {
        skipBlanks();
        return at_ == text_.size();
    }

    bool accept(char brace) {
        if (atEnd() || text_[at_] != brace) return false;
        ++at_;
        return true;
    }

    // `wanted` says in an error what should have come.
    std::string word(std::string_view wanted) {
        if (atEnd()) fail(fmt::format("expected {} but the text ends", wanted));
        if (text_[at_] == '"') return quotedWord();
        const size_t start = at_;
        while (at_ < text_.size() && !endsBareWord(text_[at_])) ++at_;
        if (at_ == start) fail(fmt::format("expected {} but found '{}'", wanted, text_[at_]));
        return std::string{text_.substr(start, at_ - start)};
    }

    [[noreturn]] void fail(std::string_view cause) const {
        const std::string_view before = text_.substr(0, at_);
        base::fail("{}: entities, line {}: {}", source_, std::count(before.begin(), before.end(), '\n') + 1,
                   cause);
    }

private:
    static bool isBlank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }
    static bool endsBareWord(char letter) {
        return isBlank(letter) || letter == '"' || letter == '{' || letter == '}';
    }

    void skipPast(std::string_view closer) {
        const size_t found = text_.find(closer, at_ + 2);
        at_ = found == std::string_view::npos ? text_.size() : found + closer.size();
    }

    void skipBlanks() {
        while (at_ < text_.size()) {
            const std::string_view rest = text_.substr(at_);
            if (rest.starts_with("//")) {
                skipPast("\n");
            } else if (rest.starts_with("/*")) {
                skipPast("*/");
            } else if (isBlank(rest.front())) {
                ++at_;
            } else {
                return;
            }
        }
    }

    // A backslash escapes only a quote or another backslash, so Windows paths read as they were typed.
    std::string quotedWord() {
        std::string value;
        for (size_t next = at_ + 1; next < text_.size(); ++next) {
            const std::string_view rest = text_.substr(next);
            if (rest.front() == '"') {
                at_ = next + 1;
                return value;
            }
            if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) ++next;
            value += text_[next];
        }
        fail("a quote is never closed");
    }

    std::string_view text_;
    std::string_view source_;
    size_t at_ = 0;
};

void appendEntityWord(std::string& out, std::string_view word) {
    out += '"';
    for (const char letter : word) {
        if (letter == '"' || letter == '\\') out += '\\';
        out += letter;
    }
    out += '"';
}

}  // namespace

std::vector<assets::Entity> parseEntities(std::string_view text, std::string_view sourceName) {
    text = base::withoutByteOrderMark(text.substr(0, text.find('\0')));
    if (text.size() > maxEntityText)
        base::fail("{}: entity text of {} bytes, limit {}", sourceName, text.size(), maxEntityText);

    EntityScanner scanner{text, sourceName};
    std::vector<assets::Entity> entities;
    while (!scanner.atEnd()) {
        if (!scanner.accept('{')) scanner.fail("expected '{' to start an entity");
        if (entities.size() == maxEntities) scanner.fail(fmt::format("more than {} entities", maxEntities));
        auto& fields = entities.emplace_back().fields;
        while (!scanner.accept('}')) {
            if (fields.size() == maxEntityKeys)
                scanner.fail(fmt::format("more than {} keys in one entity", maxEntityKeys));
            std::string key = base::toLower(scanner.word("a key or '}'"));
            fields.emplace_back(std::move(key), scanner.word("a value"));
        }
    }
    return entities;
}

std::string writeEntities(std::span<const assets::Entity> entities) {
    std::string text;
    for (const assets::Entity& entity : entities) {
        text += "{\n";
        for (const auto& [key, value] : entity.fields) {
            appendEntityWord(text, key);
            text += ' ';
            appendEntityWord(text, value);
            text += '\n';
        }
        text += "}\n";
    }
    return text;
}

}  // namespace oiw::formats
