// Reads the text of a player script, whose grammar is in player_script.h.
#include <algorithm>
#include <array>
#include <utility>

#include "anim/player_script.h"
#include "base/error.h"
#include "base/text.h"

namespace oiw::anim {
namespace {

using Condition = PlayerScript::Condition;
using Move = PlayerScript::Move;

class ScriptWords {
public:
    ScriptWords(std::string_view text, std::string_view sourceName)
        : text_{base::toLower(base::withoutByteOrderMark(text.substr(0, text.find('\0'))))},
          sourceName_{sourceName} {
        take();
    }

    // Empty at the end.
    const std::string& next() const { return next_; }
    int line() const { return line_; }  // of the word taken last
    bool startsLine() const { return nextLine_ != line_; }

    std::string take() {
        std::string word = std::exchange(next_, {});
        line_ = nextLine_;
        skipBlanks();
        const std::string_view rest = std::string_view{text_}.substr(at_);
        const size_t length = std::min(rest.find_first_of(" \t\r\n{},="), rest.size());
        next_ = rest.substr(0, std::max<size_t>(std::min(length, rest.substr(0, length).find("//")), 1));
        at_ += next_.size();
        return word;
    }

    bool take(std::string_view word) {
        const bool found = next_ == word;
        if (found) take();
        return found;
    }

    void expect(std::string_view word) {
        if (!take(word)) fail(fmt::format("'{}'", word));
    }

    bool atName() const { return !next_.empty() && next_.find_first_of("{},=") == std::string::npos; }

    std::string name(std::string_view wanted) {
        if (!atName()) fail(wanted);
        return take();
    }

    [[noreturn]] void fail(std::string_view wanted) const {
        base::fail("{}:{}: expected {}, not {}", sourceName_, nextLine_, wanted,
                   next_.empty() ? "the end" : fmt::format("'{:.40}'", next_));
    }

private:
    void skipBlanks() {
        while (at_ < text_.size()) {
            size_t end = at_ + 1;
            if (text_.compare(at_, 8, "#for_all") == 0) {
                end = text_.find('\n', text_.find("#end_for", at_));
            } else if (text_.compare(at_, 2, "//") == 0 || text_[at_] == '#') {
                end = text_.find('\n', at_);
            } else if (text_.compare(at_, 2, "/*") == 0) {
                end = std::min(text_.find("*/", at_ + 2), text_.size()) + 2;
            } else if (static_cast<uint8_t>(text_[at_]) > ' ') {
                return;
            }
            for (; at_ < std::min(end, text_.size()); ++at_) nextLine_ += text_[at_] == '\n' ? 1 : 0;
        }
    }

    std::string text_;
    std::string_view sourceName_;
    size_t at_ = 0;
    std::string next_;
    int line_ = 0;
    int nextLine_ = 1;
};

class PlayerScriptReader {
public:
    PlayerScriptReader(std::string_view text, std::string_view sourceName) : words_{text, sourceName} {}

    PlayerScript read() {
        while (!words_.next().empty()) {
            if (words_.take("defines") || words_.take("animations") || words_.take("events")) continue;
            if (words_.take("set")) {
                readDefine();
            } else if (words_.take("state")) {
                words_.name("a state");
                words_.expect("{");
                while (!words_.take("}")) readBlock();
            } else if (words_.take("forceload")) {
                words_.expect("{");
                while (!words_.take("}")) words_.name("an animation");
            } else {
                readBlock();
            }
        }
        return std::move(script_);
    }

private:
    // Defines may name one another, so their size needs a bound of its own.
    static constexpr size_t maxValues = 1'000'000;

    void readDefine() {
        Condition condition{.subject = words_.name("a condition")};
        const std::string name = words_.name("a name");
        words_.expect("=");
        readValues(condition);
        defines_[{condition.subject, name}] = condition;
    }

    void readValues(Condition& condition) {
        for (bool excepts = words_.take("not");;
             excepts = excepts || words_.take("not") || words_.take("minus")) {
            addValue(words_.name("a value"), excepts, condition);
            const bool joined = words_.take("and") || words_.next() == "not" || words_.next() == "minus";
            if (!joined && (words_.startsLine() || !words_.atName())) break;
        }
        condition.anyValue = condition.anyValue || condition.values.empty();
    }

    void addValue(const std::string& value, bool excepts, Condition& condition) {
        std::set<std::string>& list = excepts ? condition.exceptions : condition.values;
        const auto define = defines_.find({condition.subject, value});
        if (value == "all" && !excepts) {
            condition.anyValue = true;
        } else if (define == defines_.end()) {
            list.insert(value);
        } else {
            const Condition& named = define->second;
            valueCount_ += named.values.size() + named.exceptions.size();
            if (valueCount_ > maxValues) words_.fail(fmt::format("at most {} values in all", maxValues));
            list.insert(named.values.begin(), named.values.end());
            if (excepts) return;
            condition.anyValue = condition.anyValue || named.anyValue;
            condition.exceptions.insert(named.exceptions.begin(), named.exceptions.end());
        }
    }

    void readBlock() {
        std::vector<PlayerScript::Choice>& choices =
            script_.blocks[words_.name("a way of moving or an event")];
        words_.expect("{");
        while (!words_.take("}")) {
            PlayerScript::Choice& choice = choices.emplace_back();
            while (!words_.take("default")) {
                Condition& condition = choice.conditions.emplace_back();
                condition.subject = words_.name("a condition");
                condition.anyValue = !words_.atName();
                if (words_.atName()) readValues(condition);
                if (!words_.take(",") || words_.next() == "{") break;
            }
            words_.expect("{");
            while (!words_.take("}")) choice.moves.push_back(readMove());
        }
    }

    Move readMove() {
        constexpr std::array<std::string_view, 4> parts{"both", "legs", "torso", "turret"};
        const auto* part = std::find(parts.begin(), parts.end(), words_.next());
        if (part == parts.end()) words_.fail("both, legs, torso, turret or '}'");
        words_.take();
        Move move{static_cast<Move::Part>(part - parts.begin()), words_.name("an animation")};
        move.line = words_.line();
        for (;;) {
            if (words_.take("duration")) {
                move.durationMs = readMilliseconds();
            } else if (words_.take("blendtime")) {
                move.blendMs = readMilliseconds();
            } else if (words_.take("sound")) {
                words_.name("a sound");
            } else if (words_.take("blendouttime") || words_.take("animrate")) {
                words_.name("a number");
            } else if (!words_.take("turretanim") && !words_.take("grenadeanim") &&
                       !words_.take("weapontimescale") && !words_.take("allowmovementinterrupt")) {
                return move;
            }
        }
    }

    int readMilliseconds() {
        const std::optional<int> time = base::parseInt(words_.next());
        if (!time || *time < 0) words_.fail("milliseconds");
        words_.take();
        return *time;
    }

    ScriptWords words_;
    PlayerScript script_;
    std::map<std::pair<std::string, std::string>, Condition> defines_;
    size_t valueCount_ = 0;
};

}  // namespace

PlayerScript parsePlayerScript(std::string_view text, std::string_view sourceName) {
    if (text.size() > maxPlayerScriptSize)
        base::fail("{}: {} bytes of text, limit {}", sourceName, text.size(), maxPlayerScriptSize);
    return PlayerScriptReader{text, sourceName}.read();
}

}  // namespace oiw::anim
