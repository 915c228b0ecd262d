#include "pack/templates.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/error.h"
#include "base/text.h"

namespace oiw::pack {
namespace {

using Words = std::vector<std::string>;

// Numbers joined by + - * and /, each with any number of signs. Products come first.
std::optional<float> evaluateSum(std::string_view text) {
    float sum = 0;
    float product = 1;
    for (char operation = '*';;) {
        const size_t digits = std::min(text.find_first_not_of('-'), text.size());
        const size_t end = std::min(text.find_first_of("+-*/", digits), text.size());
        const std::optional<float> size = base::parseFloat(text.substr(digits, end - digits));
        if (!size || (operation == '/' && *size == 0)) return std::nullopt;
        const float number = digits % 2 == 0 ? *size : -*size;
        if (operation == '+' || operation == '-') {
            sum += product;
            product = operation == '+' ? 1 : -1;
        }
        product = operation == '/' ? product / number : product * number;
        if (end == text.size()) return sum + product;
        operation = text[end];
        text.remove_prefix(end + 1);
    }
}

class Expander {
public:
    explicit Expander(std::span<const Statement> sources) {
        for (const Statement& source : sources) {
            if (source.keyword == "template" && !templates_.emplace(source.word(0), &source).second)
                source.fail("there is already a template of this name");
        }
        noteMentions(sources);
    }

    void expandBlock(std::span<const Statement> block, std::vector<Statement>& out) {
        const size_t outerVariables = variables_.size();
        ++depth_;
        for (const Statement& source : block) {
            if (source.keyword == "template" && depth_ == 1) continue;
            // A misspelt one would silently leave the usual value in force.
            if (source.keyword == "let" && !source.word(0).starts_with('$') &&
                !mentioned_.contains(source.word(0)))
                source.fail(fmt::format("nothing uses the variable '{}'", source.word(0)));
            Statement statement = substituted(source);
            if (depth_ > maxSourceNesting)
                statement.fail(fmt::format("blocks and templates nest deeper than {}", maxSourceNesting));
            expand(std::move(statement), source.children, out);
        }
        --depth_;
        variables_.resize(outerVariables);
    }

private:
    static constexpr size_t maxVariables = 256;
    static constexpr size_t maxWordLength = 256;

    void noteMentions(std::span<const Statement> block) {
        const auto note = [&](std::string_view word) {
            for (size_t at = word.find('$'); at < maxWordLength; at = word.find('$', at + 1))
                mentioned_.insert(nameIn(word.substr(at, maxWordLength)).first);
        };
        for (const Statement& source : block) {
            note(source.keyword);
            std::ranges::for_each(source.arguments, note);
            noteMentions(source.children);
        }
    }

    void expand(Statement statement, std::span<const Statement> children, std::vector<Statement>& out) {
        const std::string& keyword = statement.keyword;
        const Words& words = statement.arguments;
        if (keyword == "let" || keyword == "default") {
            const std::string& name = statement.word(0);
            if (keyword == "let" || lookUp(name) == nullptr)
                define(statement, name, {words.begin() + 1, words.end()});
        } else if (keyword == "each") {
            const std::string& name = statement.word(0);
            for (const std::string& word : std::span{words}.subspan(1)) {
                spend(statement, 1);
                define(statement, name, {word});
                expandBlock(children, out);
                variables_.pop_back();
            }
        } else if (keyword == "group") {
            statement.expectArguments(0);
            expandBlock(children, out);
        } else if (const auto found = templates_.find(keyword); found != templates_.end()) {
            if (!children.empty()) statement.fail("a template takes no block");
            call(*found->second, statement, out);
        } else {
            expandBlock(children, statement.children);
            out.push_back(std::move(statement));
        }
    }

    void call(const Statement& definition, const Statement& use, std::vector<Statement>& out) {
        const auto parameters = std::span{definition.arguments}.subspan(1);
        const bool takesRest = !parameters.empty() && parameters.back().ends_with("...");
        const size_t single = parameters.size() - (takesRest ? 1 : 0);
        if (!takesRest || use.arguments.size() < single) use.expectArguments(single);

        const size_t outerVariables = variables_.size();
        for (size_t index = 0; index < single; ++index) define(use, parameters[index], {use.word(index)});
        if (takesRest) {
            define(use, parameters.back().substr(0, parameters.back().size() - 3),
                   {use.arguments.begin() + static_cast<ptrdiff_t>(single), use.arguments.end()});
        }
        const bool outermost = caller_.empty();
        if (outermost) caller_ = fmt::format("{}:{}: in ", use.file, use.line);
        expandBlock(definition.children, out);
        if (outermost) caller_.clear();
        variables_.resize(outerVariables);
    }

    // Without its children.
    Statement substituted(const Statement& source) {
        Statement result{.keyword = source.keyword, .file = caller_ + source.file, .line = source.line};
        result.keyword = filledIn(source.keyword, result);
        for (const std::string& word : source.arguments) {
            if (word.starts_with('$') && nameIn(word).second == word.size()) {
                const Words& value = valueOf(nameIn(word).first, result);
                spend(result, value.size());
                result.arguments.insert(result.arguments.end(), value.begin(), value.end());
            } else {
                result.arguments.push_back(filledIn(word, result));
            }
        }
        spend(result, source.arguments.size() + 1);
        return result;
    }

    // Of a text that starts with `$name` or `$(name)`: the name, and the length of all that.
    static std::pair<std::string_view, size_t> nameIn(std::string_view text) {
        if (const size_t close = text.find(')'); text.starts_with("$(") && close != std::string_view::npos)
            return {text.substr(2, close - 2), close + 1};
        const size_t end =
            std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", 1), text.size());
        return {text.substr(1, end - 1), end};
    }

    std::string filledIn(std::string_view word, const Statement& user) const {
        std::string text;
        for (size_t sign = word.find('$'); sign != std::string_view::npos; sign = word.find('$')) {
            const auto [name, length] = nameIn(word.substr(sign));
            const Words& value = valueOf(name, user);
            if (value.size() > 1) user.fail(fmt::format("'{}' is several words, not part of one", name));
            text.append(word.substr(0, sign)).append(value.empty() ? "" : value[0]);
            word.remove_prefix(sign + length);
            if (text.size() > maxWordLength) break;
        }
        text += word;
        if (text.size() > maxWordLength) user.fail(fmt::format("a word is longer than {}", maxWordLength));
        if (!text.starts_with('=')) return text;
        const std::optional<float> value = evaluateSum(std::string_view{text}.substr(1));
        if (!value) user.fail(fmt::format("'{}' is no sum", text));
        return fmt::format("{}", std::round(double{*value} * 1e4) / 1e4);
    }

    void define(const Statement& user, std::string name, Words value) {
        if (variables_.size() == maxVariables) user.fail(fmt::format("over {} variables", maxVariables));
        variables_.emplace_back(std::move(name), std::move(value));
    }

    const Words* lookUp(std::string_view name) const {
        const auto found = std::find_if(variables_.rbegin(), variables_.rend(),
                                        [&](const auto& variable) { return variable.first == name; });
        return found == variables_.rend() ? nullptr : &found->second;
    }

    const Words& valueOf(std::string_view name, const Statement& user) const {
        const Words* value = lookUp(name);
        if (value == nullptr) user.fail(fmt::format("there is no variable '{}'", name));
        return *value;
    }

    void spend(const Statement& user, size_t words) {
        wordCount_ += words;
        if (wordCount_ > maxExpandedWords)
            user.fail(fmt::format("the sources grow to over {} words", maxExpandedWords));
    }

    std::map<std::string, const Statement*> templates_;
    std::vector<std::pair<std::string, Words>> variables_;  // the innermost last
    std::set<std::string_view> mentioned_;                  // as `$name`, anywhere in the sources
    std::string caller_;
    size_t depth_ = 0;
    size_t wordCount_ = 0;
};

}  // namespace

std::vector<Statement> expandTemplates(std::span<const Statement> sources) {
    std::vector<Statement> expanded;
    Expander{sources}.expandBlock(sources, expanded);
    return expanded;
}

}  // namespace oiw::pack
