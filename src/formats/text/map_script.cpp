#include "formats/text/map_script.h"

#include <algorithm>
#include <map>

#include "base/letters.h"
#include "base/text.h"

namespace oiw::formats {
namespace {

// The words of a statement in lower case: names, numbers, strings with their quotes, and single signs.
using Statement = std::vector<std::string>;

size_t lengthOfScriptWord(std::string_view text) {
    const auto isOfWord = [](char letter) { return base::isNameLetter(letter) || letter == '.'; };
    if (text[0] == '"') return std::min(text.find('"', 1), text.size() - 1) + 1;
    size_t length = isOfWord(text[0]) || text[0] == '-' ? 1 : 0;
    const bool isNumber = length == 1 && (!base::isNameLetter(text[0]) || base::isDigit(text[0]));
    while (length > 0 && length < text.size() &&
           (isOfWord(text[length]) ||
            (isNumber && (text[length] == '-' || text[length] == '+') && text[length - 1] == 'e')))
        ++length;
    return std::max<size_t>(length, 1);
}

// Without comments and developer blocks.
std::vector<Statement> statementsOfScript(std::string_view text) {
    using Marks = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Marks, 3> skipped{{{"//", "\n"}, {"/*", "*/"}, {"/#", "#/"}}};
    std::vector<Statement> statements(1);
    while (!text.empty()) {
        const auto* marks = std::ranges::find(skipped, text.substr(0, 2), &Marks::first);
        if (marks != skipped.end()) {
            const size_t end = text.find(marks->second, 2);
            text.remove_prefix(end == std::string_view::npos ? text.size() : end + marks->second.size());
            continue;
        }
        const std::string_view word = text.substr(0, lengthOfScriptWord(text));
        text.remove_prefix(word.size());
        if (word == ";" || word == "{" || word == "}") {
            if (!statements.back().empty()) statements.emplace_back();
        } else if (static_cast<uint8_t>(word[0]) > ' ') {
            statements.back().push_back(base::toLower(word));
        }
    }
    return statements;
}

std::string stringAmong(std::span<const std::string> words, size_t which = 0) {
    for (const std::string& word : words) {
        if (word.size() >= 2 && word.starts_with('"') && which-- == 0) return word.substr(1, word.size() - 2);
    }
    return {};
}

// What follows the function's name, or nothing where it is not called.
std::span<const std::string> argumentsOfCall(const Statement& words, std::string_view function) {
    const auto name = std::ranges::find(words, function);
    if (words.end() - name < 2 || name[1] != "(") return {};
    return {name + 1, words.end()};
}

class MapScriptReader {
public:
    void read(const Statement& words) {
        if (words.size() == 3 && words[1] == "=") {
            if (const auto number = base::parseFloat(words[2])) variables_[words[0]] = *number;
        }
        readSettings(words);
        readFog(words);
        readSounds(words);
        readPlacing(words);
    }

    MapScript finish() {
        if (script_.ambience.empty() && roomTones_.contains(room_)) script_.ambience = roomTones_.at(room_);
        std::erase_if(script_.placed,
                      [](const PlacedEffect& each) { return each.effect.empty() && each.sound.empty(); });
        return std::move(script_);
    }

private:
    static void keepFirst(std::string& setting, std::string value) {
        if (setting.empty()) setting = std::move(value);
    }

    // Those of vectors too. None if anything else is among them.
    std::vector<float> numbersIn(std::span<const std::string> words) const {
        constexpr float largest = 1e6F;
        std::vector<float> numbers;
        for (const std::string& word : words) {
            if (word == "(" || word == ")" || word == "," || word == "=") continue;
            const auto variable = variables_.find(word);
            const auto number = variable != variables_.end() ? variable->second : base::parseFloat(word);
            if (!number) return {};
            numbers.push_back(std::clamp(*number, -largest, largest));
        }
        return numbers;
    }

    void readSettings(const Statement& words) {
        keepFirst(script_.vision, stringAmong(argumentsOfCall(words, "visionsetnaked")));
        // Black Ops has a smaller one for its wager matches.
        if (std::string map = stringAmong(argumentsOfCall(words, "setupminimap")); !map.ends_with("_wager"))
            keepFirst(script_.minimap, std::move(map));
        const auto setting = argumentsOfCall(words, "setdvar");
        if (stringAmong(setting) == "compassmaxrange" && !script_.minimapReach)
            script_.minimapReach = base::parseFloat(stringAmong(setting, 1));
        if (words[0] == "game" && stringAmong(words) == "attackers")
            keepFirst(script_.attackers, stringAmong(words, 1));
    }

    // setExpFog(start, halfway, r, g, b, [opacity,] time, [the sun's part]), and
    // setVolFog(start, halfway, half height, base height, r, g, b, time or [scale, the sun's part, time,
    // opacity]).
    void readFog(const Statement& words) {
        if (script_.fog) return;
        const auto fogOf = [](const std::vector<float>& n, size_t red) {
            return assets::Fog{std::max(n[0], 0.0F), n[1],
                               glm::clamp(Vec3{n[red], n[red + 1], n[red + 2]}, 0.0F, 1.0F)};
        };
        if (const auto n = numbersIn(argumentsOfCall(words, "setexpfog")); n.size() >= 6 && n[1] >= 1)
            script_.fog = {.fog = fogOf(n, 2), .opacity = n.size() > 6 ? n[5] : 1};
        const auto n = numbersIn(argumentsOfCall(words, "setvolfog"));
        if (n.size() < 8 || n[1] < 1) return;
        script_.fog = {.fog = fogOf(n, 4), .baseHeight = n[3], .halfHeight = n[2]};
        if (n.size() != 18) return;
        script_.fog->opacity = n[17];
        script_.fog->linearScale = n[7];
    }

    void readSounds(const Statement& words) {
        keepFirst(script_.ambience, stringAmong(argumentsOfCall(words, "ambientplay")));
        keepFirst(room_, stringAmong(argumentsOfCall(words, "activateambientroom")));
        if (const auto tone = argumentsOfCall(words, "setambientroomtone"); !tone.empty())
            roomTones_.try_emplace(stringAmong(tone), stringAmong(tone, 1));
    }

    // `ent = createOneshotEffect("id")`, then `ent.v["origin"] = (1, 2, 3)` and the like. Exploders wait for
    // an event.
    void readPlacing(const Statement& words) {
        const auto loaded = argumentsOfCall(words, "loadfx");
        if (words[0] == "level._effect" && !loaded.empty())
            effects_.try_emplace(stringAmong(words), stringAmong(loaded));
        const auto calls = [&](std::string_view function) {
            return !argumentsOfCall(words, function).empty();
        };
        if (words[0] == "ent") {
            const bool repeats = calls("createloopeffect");
            isPlacing_ = (repeats || calls("createoneshoteffect") || calls("createloopsound")) &&
                         script_.placed.size() < maxPlacedEffects;
            if (isPlacing_) script_.placed.push_back({.repeats = repeats});
        }
        constexpr size_t valueStart = 4;
        if (!isPlacing_ || words[0] != "ent.v" || words.size() <= valueStart) return;
        PlacedEffect& placed = script_.placed.back();
        const std::string key = stringAmong(words);
        const std::string text = stringAmong(words, 1);
        const std::vector<float> numbers = numbersIn(std::span{words}.subspan(valueStart));
        if (key == "fxid" && effects_.contains(text)) placed.effect = effects_.at(text);
        if (key == "soundalias" && text != "nil") placed.sound = text;
        if (key == "delay" && numbers.size() == 1) placed.delay = numbers[0];
        if ((key == "origin" || key == "angles") && numbers.size() == 3)
            (key == "origin" ? placed.origin : placed.angles) = {numbers[0], numbers[1], numbers[2]};
    }

    MapScript script_;
    std::map<std::string, float> variables_;
    std::map<std::string, std::string> effects_;    // by their ids
    std::map<std::string, std::string> roomTones_;  // by their rooms
    std::string room_;                              // where a player is unless a trigger says otherwise
    bool isPlacing_ = false;
};

}  // namespace

MapScript readMapScripts(std::span<const std::string_view> scripts) {
    MapScriptReader reader;
    for (const std::string_view script : scripts) {
        for (const Statement& words : statementsOfScript(script.substr(0, maxMapScriptSize))) {
            if (!words.empty()) reader.read(words);
        }
    }
    return reader.finish();
}

}  // namespace oiw::formats
