#include "install/steam_libraries.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace oiw::install {
namespace {

class VdfTokens {
public:
    enum class Kind { Text, Open, Close, End };

    VdfTokens(std::string_view text, std::string_view sourceName) : text_{text}, sourceName_{sourceName} {}

    // The letters of a Text go to `word`.
    Kind next(std::string& word) {
        skipBlanks();
        if (at_ == text_.size()) return Kind::End;
        if (text_[at_] == '{' || text_[at_] == '}') return text_[at_++] == '{' ? Kind::Open : Kind::Close;
        word = text_[at_] == '"' ? quoted() : std::string{takeUntil(" \t\r\n{}\"")};
        return Kind::Text;
    }

    [[noreturn]] void fail(std::string_view cause) const {
        base::fail("{}:{}: {}", sourceName_, 1 + std::count(text_.begin(), text_.begin() + at_, '\n'), cause);
    }

private:
    std::string_view takeUntil(std::string_view ends) {
        const size_t start = at_;
        at_ = std::min(text_.find_first_of(ends, at_), text_.size());
        return text_.substr(start, at_ - start);
    }

    void skipBlanks() {
        while (true) {
            at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
            if (!text_.substr(at_).starts_with("//")) return;
            takeUntil("\n");
        }
    }

    // A backslash before anything but another or a quote stays, for paths that were typed in by hand.
    std::string quoted() {
        std::string word;
        for (++at_; at_ < text_.size() && text_[at_] != '"'; ++at_) {
            if (const auto pair = text_.substr(at_, 2); pair == "\\\\" || pair == "\\\"") ++at_;
            word += text_[at_];
        }
        if (at_ == text_.size()) fail("a quotation is not closed");
        ++at_;
        return word;
    }

    std::string_view text_;
    std::string_view sourceName_;
    size_t at_ = 0;
};

}  // namespace

std::vector<std::string> parseSteamLibraries(std::string_view text, std::string_view sourceName) {
    using Kind = VdfTokens::Kind;
    VdfTokens tokens{base::withoutByteOrderMark(text), sourceName};
    std::vector<std::string> paths;
    std::string key;
    std::string value;
    size_t depth = 0;
    for (Kind kind = tokens.next(key); kind != Kind::End; kind = tokens.next(key)) {
        if (kind == Kind::Close && depth > 0) {
            --depth;
            continue;
        }
        if (kind != Kind::Text) tokens.fail("expected a key");
        const Kind valueKind = tokens.next(value);
        if (valueKind == Kind::Open) {
            ++depth;
            continue;
        }
        if (valueKind != Kind::Text) tokens.fail("a key has no value");
        const bool isPath = (depth == 1 && base::parseInt(key).has_value()) ||
                            (depth == 2 && base::equalsIgnoringCase(key, "path"));
        if (isPath && !value.empty()) paths.push_back(value);
        if (paths.size() > maxSteamLibraries)
            tokens.fail(fmt::format("more than {} libraries", maxSteamLibraries));
    }
    if (depth > 0) tokens.fail("it ends within braces");
    return paths;
}

}  // namespace oiw::install
