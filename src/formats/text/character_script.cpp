#include "formats/text/character_script.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.h"
#include "base/text.h"

namespace oiw::formats {
namespace {

// What lies between two of ";{}", in lower case.
struct LookStatement {
    std::vector<std::string> words;
    std::vector<std::string> strings;
    int depth = 0;  // of braces

    bool has(std::string_view ending) const {
        return std::ranges::any_of(words, [&](const std::string& word) { return word.ends_with(ending); });
    }

    // "FOLDER/NAME" for a call of FOLDER\NAME::main. Empty without one.
    std::string calleeIn(std::string_view folder) const {
        constexpr std::string_view entry = "::main";
        for (const std::string& word : words) {
            if (!word.starts_with(fmt::format("{}\\", folder)) || !word.ends_with(entry)) continue;
            std::string path = word.substr(0, word.size() - entry.size());
            std::ranges::replace(path, '\\', '/');
            return path;
        }
        return {};
    }
};

// Those inside of functions, but for precache(), which names every model that might be chosen.
std::vector<LookStatement> lookStatementsOf(std::string_view script) {
    const std::string text = base::toLower(script);
    std::vector<LookStatement> statements;
    LookStatement next;
    bool isPrecache = false;
    int depth = 0;
    for (size_t at = 0; at < text.size();) {
        const auto upTo = [&](std::string_view end, size_t from) {
            return std::min(text.find(end, from), text.size());
        };
        const size_t wordEnd =
            std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_\\:.", at), text.size());
        size_t end = std::max(wordEnd, at + 1);
        if (wordEnd > at) {
            next.words.push_back(text.substr(at, end - at));
        } else if (text.compare(at, 2, "//") == 0) {
            end = upTo("\n", at);
        } else if (text.compare(at, 2, "/*") == 0) {
            end = upTo("*/", at + 2) + 2;
        } else if (text[at] == '"') {
            end = upTo("\"", at + 1) + 1;
            next.strings.push_back(text.substr(at + 1, end - at - 2));
        } else if (text[at] == ';' || text[at] == '{' || text[at] == '}') {
            if (depth == 0) isPrecache = next.has("precache");
            next.depth = depth;
            if (depth > 0 && !isPrecache && !next.words.empty()) statements.push_back(std::move(next));
            next = {};
            if (text[at] != ';') depth = std::max(depth + (text[at] == '{' ? 1 : -1), 0);
        }
        at = end;
    }
    return statements;
}

class LookReader {
public:
    LookReader(size_t variety, const LookSources& sources) : variety_{variety}, sources_{sources} {}

    std::optional<Look> ofCharacter(const std::string& path) {
        Look look;
        std::map<std::string, std::string> fields;
        std::vector<std::string> others;
        std::optional<int> passedDepth;
        for (const LookStatement& statement : statementsOf(path)) {
            if (passedDepth && statement.depth > *passedDepth) continue;
            passedDepth.reset();
            if (std::string other = statement.calleeIn("character"); !other.empty()) {
                others.push_back(std::move(other));
            } else if (statement.has("issubstr") && !statement.strings.empty()) {
                // Some heads are made to wear a hat.
                if (fields["self.headmodel"].find(statement.strings[0]) == std::string::npos)
                    passedDepth = statement.depth;
            } else if (statement.has("setmodel") || statement.has("::setmodelfromarray")) {
                look.body = choose(statement);
                if (look.body.empty()) return std::nullopt;
            } else {
                dress(statement, fields, look);
            }
        }
        std::erase(look.worn, "");
        if (!look.body.empty()) return look;
        for (size_t tried = 0; tried < others.size() && scriptsLeft_ > 0; ++tried) {
            if (auto other = ofCharacter(others[(variety_ + tried) % others.size()])) return other;
        }
        return std::nullopt;
    }

    // Its lines are level.cac_assets[FACTION][KIND] = BODY and [FACTION]["viewmodel"][KIND] = ARMS, and it
    // returns the name of its head's script.
    std::optional<Look> ofFaction(const std::string& path, const std::string& faction) {
        const std::vector<LookStatement> statements = statementsOf(path);
        Look look{.body = listedFor(statements, faction, 3)};
        if (look.body.empty()) return std::nullopt;
        look.hands = listedFor(statements, faction, 4);
        const auto head = std::ranges::find_if(statements, [](const LookStatement& statement) {
            return statement.has("return") && statement.strings.size() == 1;
        });
        if (head != statements.end())
            look.worn.push_back(listedFor(statementsOf("mphead/" + head->strings[0]), faction, 3));
        std::erase(look.worn, "");
        return look;
    }

private:
    // Scripts may call one another without end.
    std::vector<LookStatement> statementsOf(const std::string& path) {
        if (scriptsLeft_ == 0) return {};
        --scriptsLeft_;
        const std::string_view text = sources_.script(path + ".gsc").value_or("");
        if (text.size() > maxCharacterScriptSize)
            base::fail("{}.gsc: {} bytes of text, limit {}", path, text.size(), maxCharacterScriptSize);
        return lookStatementsOf(text);
    }

    void dress(const LookStatement& statement, std::map<std::string, std::string>& fields, Look& look) {
        const std::string& first = statement.words.front();
        if (statement.has("setviewmodel")) {
            look.hands = choose(statement);
        } else if (statement.has("::attachhead")) {
            look.worn.push_back(fields["self.headmodel"] = choose(statement));
        } else if (statement.has("attach")) {
            const auto field = statement.words.size() > 2 ? fields.find(statement.words[2]) : fields.end();
            look.worn.push_back(field != fields.end() ? field->second : choose(statement));
        } else if (first.starts_with("self.") && first.ends_with("model")) {
            fields[first] = choose(statement);
        }
    }

    // The model that the statement names, or one of the list that it names. Empty if none is there.
    std::string choose(const LookStatement& statement) {
        std::vector<std::string> models;
        if (const std::string list = statement.calleeIn("xmodelalias"); !list.empty()) {
            for (const LookStatement& entry : statementsOf(list))
                models.insert(models.end(), entry.strings.begin(), entry.strings.end());
        } else if (!statement.strings.empty()) {
            models.push_back(statement.strings.front());
        }
        for (size_t tried = 0; tried < models.size(); ++tried) {
            const std::string& model = models[(variety_ + tried) % models.size()];
            if (!model.empty() && sources_.hasModel(model)) return model;
        }
        return {};
    }

    std::string listedFor(const std::vector<LookStatement>& statements, const std::string& faction,
                          size_t stringCount) const {
        for (const LookStatement& statement : statements) {
            if (statement.has("level.cac_assets") && statement.strings.size() == stringCount &&
                statement.strings.front() == faction && sources_.hasModel(statement.strings.back()))
                return statement.strings.back();
        }
        return {};
    }

    size_t variety_;
    const LookSources& sources_;
    int scriptsLeft_ = 64;
};

}  // namespace

std::optional<Look> readLook(std::string_view recipe, size_t variety, const LookSources& sources) {
    const std::vector<std::string_view> words = base::words(recipe);
    if (words.empty()) return std::nullopt;
    LookReader reader{variety, sources};
    const std::string path = base::toLower(words[0]);
    return words.size() > 1 ? reader.ofFaction(path, base::toLower(words[1])) : reader.ofCharacter(path);
}

}  // namespace oiw::formats
