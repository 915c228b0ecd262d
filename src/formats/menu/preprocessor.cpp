#include "formats/menu/preprocessor.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "formats/text/plain_text.h"

namespace oiw::formats::menu {
namespace {

constexpr int deepestInclude = 16;
constexpr int deepestMacro = 64;
constexpr size_t mostMenuTokens = 4'000'000;
// A longer token counts as several, so that the limit is one of memory too.
constexpr size_t bytesInToken = 64;

// Takes a bracketed list from the front of `rest`.
std::vector<std::span<const Token>> takeArguments(std::span<const Token>& rest, const Token& use) {
    std::vector<std::span<const Token>> arguments;
    size_t start = 1;
    int open = 0;
    for (size_t index = 0; index < rest.size(); ++index) {
        open += rest[index].is("(") ? 1 : rest[index].is(")") ? -1 : 0;
        if (open != 0 && (open != 1 || !rest[index].is(","))) continue;
        arguments.push_back(rest.subspan(start, index - start));
        start = index + 1;
        if (open != 0) continue;
        rest = rest.subspan(start);
        return arguments;
    }
    use.fail(fmt::format("the arguments of {} never end", use.text));
}

Token asString(std::span<const Token> tokens, Token string) {
    string.kind = Token::Kind::String;
    string.text.clear();
    for (const Token& token : tokens)
        string.text += (token.followsSpace && !string.text.empty() ? " " : "") + token.text;
    return string;
}

size_t weightOf(std::span<const Token> tokens) {
    size_t weight = 1;
    for (const Token& token : tokens) weight += 1 + token.text.size() / bytesInToken;
    return weight;
}

}  // namespace

void Preprocessor::spend(size_t tokens, const Token& place) {
    spent_ += tokens;
    if (spent_ > mostMenuTokens) place.fail(fmt::format("this grows past {} words", mostMenuTokens));
}

Tokens Preprocessor::run(std::string_view path) {
    Tokens expanded;
    include(std::string{path}, nullptr, 0, expanded);
    Tokens joined;
    for (Token& token : expanded) {
        const bool touches = !joined.empty() && !token.followsSpace && token.kind == Token::Kind::String &&
                             joined.back().kind == Token::Kind::String;
        if (touches) {
            joined.back().text += token.text;
        } else {
            joined.push_back(std::move(token));
        }
    }
    return joined;
}

void Preprocessor::include(const std::string& path, const Token* from, int depth, Tokens& output) {
    const std::optional<std::string> file = read_(path);
    if (!file && from != nullptr) from->fail(fmt::format("there is no file '{}'", path));
    if (!file) base::fail("{}: there is no such file", path);
    const Tokens tokens = tokenise(plainText(*file, path), *paths_.insert(path).first);
    if (from != nullptr) spend(weightOf(tokens) + file->size() / bytesInToken, *from);

    const auto startsDirective = [](const Token& token) { return token.startsLine && token.is("#"); };
    std::vector<Branch> branches;
    for (auto start = tokens.begin(); start != tokens.end();) {
        const bool directive = startsDirective(*start);
        const auto end = std::find_if(start + 1, tokens.end(), [&](const Token& token) {
            return directive ? token.startsLine : startsDirective(token);
        });
        const Span piece{std::exchange(start, end), end};
        const bool skipped = !branches.empty() && !branches.back().taken;
        if (!directive) {
            if (!skipped) expand(piece, 0, output);
        } else if (piece.size() > 1 && !branch(piece.subspan(1), branches) && !skipped) {
            obey(piece.subspan(1), depth, output);
        }
    }
    if (!branches.empty()) branches.back().start.fail("this condition has no #endif");
}

// False for a directive that is no part of a condition.
bool Preprocessor::branch(Span line, std::vector<Branch>& branches) {
    const std::string& name = line[0].text;
    if (name == "if" || name == "ifdef" || name == "ifndef") {
        const bool skipped = !branches.empty() && !branches.back().taken;
        const bool taken = !skipped && holds(line);
        branches.push_back({line[0], taken, taken || skipped});
        return true;
    }
    if (name != "elif" && name != "else" && name != "endif") return false;
    if (branches.empty()) line[0].fail(fmt::format("#{} has no #if", name));
    Branch& last = branches.back();
    last.taken = !last.anyTaken && (name != "elif" || holds(line));
    last.anyTaken = last.anyTaken || last.taken;
    if (name == "endif") branches.pop_back();
    return true;
}

bool Preprocessor::holds(Span line) {
    const Token& directive = line[0];
    if (line.size() < 2) directive.fail(fmt::format("#{} needs a condition", directive.text));
    if (directive.text.ends_with("def")) return macros_.contains(line[1].text) == (directive.text == "ifdef");
    Tokens condition{line.begin() + 1, line.end()};
    bool asked = false;
    for (Token& token : condition) {
        if (token.kind != Token::Kind::Name) continue;
        if (std::exchange(asked, token.text == "defined"))
            token = {Token::Kind::Number, macros_.contains(token.text) ? "1" : "0", token.file, token.line};
    }
    std::erase_if(condition, [](const Token& token) { return token.text == "defined"; });
    Tokens expanded;
    expand(condition, 0, expanded);
    return conditionHolds(expanded, directive);
}

void Preprocessor::obey(Span line, int depth, Tokens& output) {
    const Token& directive = line[0];
    const std::string& name = directive.text;
    if (name == "error") directive.fail(asString(line.subspan(1), directive).text);
    if (name != "include" && name != "define" && name != "undef")
        directive.fail(fmt::format("there is no directive #{}", name));
    if (line.size() < 2) directive.fail(fmt::format("#{} needs a name", name));
    if (name == "define") define(line.subspan(1));
    if (name == "undef") macros_.erase(line[1].text);
    if (name != "include") return;
    if (depth == deepestInclude)
        directive.fail(fmt::format("files include each other more than {} deep", deepestInclude));
    std::string path = line[1].text;
    std::ranges::replace(path, '\\', '/');
    include(path, &directive, depth + 1, output);
}

void Preprocessor::define(Span line) {
    const Token& name = line[0];
    Span body = line.subspan(1);
    Macro macro;
    if (!body.empty() && body[0].is("(") && !body[0].followsSpace) {
        macro.parameters.emplace();
        for (const Span parameter : takeArguments(body, name)) {
            if (parameter.size() > 1) name.fail("a parameter is one name");
            if (!parameter.empty()) macro.parameters->push_back(parameter[0].text);
        }
    }
    macro.body.assign(body.begin(), body.end());
    macros_[name.text] = std::move(macro);
}

Tokens Preprocessor::substitute(const Macro& macro, const std::vector<Span>& arguments, const Token& use,
                                int depth) {
    const auto argumentFor = [&](const Token& token) -> const Span* {
        if (!macro.parameters || token.kind != Token::Kind::Name) return nullptr;
        const auto found = std::ranges::find(*macro.parameters, token.text);
        return found == macro.parameters->end() ? nullptr : &arguments[found - macro.parameters->begin()];
    };
    Tokens result;
    for (size_t index = 0; index < macro.body.size(); ++index) {
        const Token& token = macro.body[index];
        if (token.is("##") || token.is("#")) continue;
        const Span* argument = argumentFor(token);
        Tokens piece;
        if (argument == nullptr) {
            piece = {token};
        } else if (index > 0 && macro.body[index - 1].is("#")) {
            piece = {asString(*argument, token)};
        } else {
            expand(*argument, depth + 1, piece);
        }
        spend(weightOf(piece), use);
        if (piece.empty()) continue;
        piece[0].followsSpace =
            macro.body[index > 0 && macro.body[index - 1].is("#") ? index - 1 : index].followsSpace;
        const bool pasted = index > 0 && macro.body[index - 1].is("##") && !result.empty();
        if (pasted) result.back().text += piece[0].text;
        result.insert(result.end(), piece.begin() + (pasted ? 1 : 0), piece.end());
    }
    // A mistake is blamed on the line that uses the macro.
    for (Token& token : result) {
        token.file = use.file;
        token.line = use.line;
    }
    if (!result.empty()) result[0].followsSpace = use.followsSpace;
    return result;
}

void Preprocessor::expand(Span tokens, int depth, Tokens& output) {
    while (!tokens.empty()) {
        const Token& token = std::exchange(tokens, tokens.subspan(1)).front();
        const auto found = token.kind == Token::Kind::Name ? macros_.find(token.text) : macros_.end();
        const bool bracketFollows = !tokens.empty() && tokens[0].is("(");
        if (found == macros_.end() || found->second.expanding ||
            (found->second.parameters && !bracketFollows)) {
            output.push_back(token);
            continue;
        }
        if (depth >= deepestMacro)
            token.fail(fmt::format("macros are nested more than {} deep", deepestMacro));
        Macro& macro = found->second;
        std::vector<Span> arguments;
        if (macro.parameters) {
            const size_t before = tokens.size();
            arguments = takeArguments(tokens, token);
            spend(before - tokens.size(), token);
            if (macro.parameters->empty() && arguments[0].empty()) arguments.erase(arguments.begin());
            if (arguments.size() != macro.parameters->size()) {
                token.fail(fmt::format("{} takes {} arguments, not {}", token.text, macro.parameters->size(),
                                       arguments.size()));
            }
        }
        const Tokens body = substitute(macro, arguments, token, depth);
        macro.expanding = true;
        expand(body, depth + 1, output);
        macro.expanding = false;
    }
}

}  // namespace oiw::formats::menu
