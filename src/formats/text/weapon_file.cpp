#include "formats/text/weapon_file.h"

#include <algorithm>
#include <climits>
#include <cmath>

#include "assets/weapon_fields.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/text/info_string.h"
#include "formats/text/later_weapon.h"
#include "formats/text/plain_text.h"
#include "formats/text/weapon_words.h"

namespace oiw::formats {
namespace {

using assets::WeaponField;

constexpr std::string_view weaponHeading = "WEAPONFILE";

// The most that any of the four games allows.
constexpr size_t mostTagsInFile = 32;
constexpr size_t mostNotesInFile = 20;

struct WeaponFieldReader {
    std::string_view key;
    std::string_view text;
    std::string_view source;

    double number() const { return leadingNumber(text, key, source); }
    static int saturated(double figure) {
        return static_cast<int>(std::clamp<double>(figure, INT_MIN, INT_MAX));
    }

    void operator()(std::string* name) const { *name = text; }
    void operator()(int* figure) const { *figure = saturated(number()); }
    void operator()(float* figure) const { *figure = static_cast<float>(number()); }
    void operator()(bool* flag) const { *flag = saturated(number()) != 0; }
    void operator()(WeaponField::Time time) const { *time.value = saturated(std::round(number() * 1000)); }

    void operator()(WeaponField::Word word) const {
        const std::optional<uint8_t> found = numberOfWeaponWord(key, word, text);
        if (!found) base::fail("{}: there is no {} '{:.40}'", source, key, text);
        *word.value = *found;
    }

    void operator()(std::vector<std::string>* tags) const {
        for (const std::string_view tag : base::words(text)) tags->emplace_back(tag);
        if (tags->size() > mostTagsInFile)
            base::fail("{}: {} has more than {} tags", source, key, mostTagsInFile);
    }

    // A note and its sound on each line.
    void operator()(std::vector<assets::NoteSound>* pairs) const {
        const std::vector<std::string_view> words = base::words(text);
        for (size_t index = 0; index + 1 < words.size(); index += 2)
            pairs->push_back({std::string{words[index]}, std::string{words[index + 1]}});
        if (pairs->size() > mostNotesInFile)
            base::fail("{}: {} has more than {} notes", source, key, mostNotesInFile);
    }
};

struct WeaponFieldWriter {
    std::string operator()(const std::string* name) const {
        std::string text = *name;
        std::replace(text.begin(), text.end(), '\\', '/');
        return text;
    }
    std::string operator()(const int* figure) const { return std::to_string(*figure); }
    std::string operator()(const float* figure) const { return fmt::format("{}", *figure); }
    std::string operator()(const bool* flag) const { return *flag ? "1" : "0"; }
    std::string operator()(WeaponField::Time time) const { return fmt::format("{}", *time.value / 1000.0); }
    std::string operator()(WeaponField::Word word) const { return word.words[*word.value]; }

    std::string operator()(const std::vector<std::string>* tags) const {
        std::string text;
        for (const std::string& tag : *tags) text += (text.empty() ? "" : "\n") + tag;
        return text;
    }

    std::string operator()(const std::vector<assets::NoteSound>* pairs) const {
        std::string text;
        for (const auto& [note, sound] : *pairs)
            text += fmt::format("{}{} {}", text.empty() ? "" : "\n", note, sound);
        return text;
    }
};

void readKey(const InfoString& info, const WeaponField& field, std::string_view source) {
    const auto& [key, member] = field;
    auto found = info.find(base::toLower(key));
    // Black Ops has three steps of zoom.
    if (found == info.end() && key == "adsZoomFov") found = info.find("adszoomfov1");
    if (found != info.end() && (!found->second.empty() || std::holds_alternative<std::string*>(member)))
        std::visit(WeaponFieldReader{key, found->second, source}, member);
}

assets::Weapon readKeys(const InfoString& info, std::string name, assets::WeaponKeySet keys,
                        std::string_view source) {
    assets::Weapon weapon{.name = std::move(name)};
    for (const WeaponField& field : assets::fieldsOf(weapon, keys)) readKey(info, field, source);
    return weapon;
}

LaterFacts laterFactsIn(const InfoString& info, std::string_view source) {
    LaterFacts facts;
    std::string type;
    std::string explosion;
    bool hasTank = false;
    std::vector<WeaponField> fields{{"weaponType", &type},
                                    {"projExplosionType", &explosion},
                                    {"ammoCountClipRelative", &facts.ammoInClips},
                                    {"fuelTankWeapon", &hasTank},
                                    {"tankLifeTime", WeaponField::Time{&facts.tankTime}},
                                    {"flameOnLoopSound", &facts.flameSound.others},
                                    {"flameOnLoopSoundPlayer", &facts.flameSound.player},
                                    {"flameCooldownSound", &facts.flameEndSound.others},
                                    {"flameCooldownSoundPlayer", &facts.flameEndSound.player}};
    for (const auto& [hand, letter] : {std::pair{&facts.rightHand, 'R'}, {&facts.leftHand, 'L'}}) {
        for (const auto& [key, member] : assets::fieldsOf(*hand)) fields.push_back({key + letter, member});
    }
    for (const WeaponField& field : fields) readKey(info, field, source);
    facts.gas = base::equalsIgnoringCase(type, "gas");
    facts.incendiary = base::equalsIgnoringCase(explosion, "fire");
    // Only Black Ops has this key.
    facts.knifeApart = info.contains("parentweaponname");
    if (!hasTank) facts.tankTime = 0;
    return facts;
}

}  // namespace

assets::Weapon readWeaponFile(std::string_view file, std::string name, std::string_view sourceName) {
    return readKeys(readInfoString(file, weaponHeading, sourceName), std::move(name),
                    assets::WeaponKeySet::Cod4, sourceName);
}

assets::Weapon readLaterWeaponFile(std::string_view file, std::string name, std::string_view sourceName) {
    const InfoString info = readInfoString(file, weaponHeading, sourceName);
    assets::Weapon weapon = readKeys(info, std::move(name), assets::WeaponKeySet::All, sourceName);
    completeLaterWeapon(weapon, laterFactsIn(info, sourceName));
    return weapon;
}

std::string writeWeaponFile(const assets::Weapon& weapon) {
    validate(weapon);
    assets::Weapon copy = weapon;
    if (base::parseInt(copy.playerAnimationType)) copy.playerAnimationType.clear();
    assets::Weapon blank;
    const size_t cod4Count = assets::fieldsOf(blank, assets::WeaponKeySet::Cod4).size();
    const std::vector<WeaponField> usual = assets::fieldsOf(blank);
    const std::vector<WeaponField> fields = assets::fieldsOf(copy);
    std::string text{weaponHeading};
    for (size_t index = 0; index < fields.size(); ++index) {
        const std::string value = std::visit(WeaponFieldWriter{}, fields[index].member);
        if (index < cod4Count || value != std::visit(WeaponFieldWriter{}, usual[index].member))
            appendInfo(text, fields[index].key, value);
    }
    return text;
}

}  // namespace oiw::formats
