// Weapons. The layout names a weapon's fields by their keys in weapon files, and so does
// assets/weapon_fields.h.
#include <algorithm>

#include "assets/weapon_fields.h"
#include "base/text.h"
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {
namespace {

using assets::WeaponField;

// A zone holds a line number of the game's mp/playeranimtypes.txt. A mod can add lines, whose words we cannot
// know.
constexpr std::array<std::string_view, 15> playerAnimationTypes{
    "none",      "other",   "pistol", "smg", "autorifle", "mg",   "sniper",   "rocketlauncher",
    "explosive", "grenade", "turret", "c4",  "m203",      "hold", "briefcase"};

void exchangeAnimationType(const Exchange& io, std::string& word) {
    const auto* known =
        std::find(playerAnimationTypes.begin(), playerAnimationTypes.end(), base::toLower(word));
    size_t line = known != playerAnimationTypes.end() ? known - playerAnimationTypes.begin()
                                                      : base::parseInt(word).value_or(0);
    io.value("playerAnimType", line);
    word = line < playerAnimationTypes.size() ? playerAnimationTypes[line] : std::to_string(line);
}

void exchangeSoundName(const Exchange& io, std::string_view field, std::string& alias) {
    if (const auto sound = io.pointee(field, !alias.empty())) sound->text("name", alias);
}

// A zone names the alias for each type of surface, the default first.
void exchangeBounceSounds(const Exchange& io, std::string& stem) {
    const size_t count = io.isReading() ? 1 : stem.empty() ? 0 : assets::surfaceTypeNames.size();
    const auto* surface = assets::surfaceTypeNames.begin();
    for (const Exchange& pointer : io.elements("bounceSounds", count)) {
        std::string alias = io.isReading() ? "" : fmt::format("{}_{}", stem, *surface++);
        exchangeSoundName(pointer, "sound", alias);
        if (io.isReading()) stem = alias.substr(0, alias.rfind('_'));
    }
}

// The list ends at its first empty name.
void exchangeNames(const Exchange& io, std::string_view field, uint32_t room,
                   std::vector<std::string>& names) {
    if (names.size() > room) base::fail("it has {} {}, limit {}", names.size(), field, room);
    names.resize(room);
    for (uint32_t index = 0; index < room; ++index) io.text(field, names[index], index);
    names.erase(std::find(names.begin(), names.end(), ""), names.end());
}

class FieldExchange {
public:
    FieldExchange(const Exchange& io, const Type& type, std::string_view key)
        : io_{io}, type_{type}, key_{key} {}

    template <typename Figure>
    void operator()(Figure* figure) const {
        io_.value(key_, *figure);
    }
    void operator()(WeaponField::Time time) const { io_.value(key_, *time.value); }

    void operator()(WeaponField::Word word) const {
        uint32_t number = *word.value;
        io_.value(key_, number);
        if (number >= word.words.size()) base::fail("there is no {} {}", key_, number);
        *word.value = static_cast<uint8_t>(number);
    }

    void operator()(std::string* text) const {
        if (key_ == "playerAnimType") {
            exchangeAnimationType(io_, *text);
        } else if (key_ == "bounceSound") {
            exchangeBounceSounds(io_, *text);
        } else if (type_.field(key_).type->name == "SoundName") {
            exchangeSoundName(io_, key_, *text);
        } else {
            io_.text(key_, *text);
        }
    }

    void operator()(std::vector<std::string>* tags) const {
        exchangeNames(io_, key_, assets::maxHiddenTags, *tags);
    }

    void operator()(std::vector<assets::NoteSound>* pairs) const {
        std::vector<std::string> notes;
        for (const assets::NoteSound& pair : *pairs) notes.push_back(pair.note);
        exchangeNames(io_, "notetracks", assets::maxNoteSounds, notes);
        pairs->resize(notes.size());
        for (uint32_t index = 0; index < notes.size(); ++index) {
            (*pairs)[index].note = notes[index];
            io_.text("notetrackSounds", (*pairs)[index].sound, index);
        }
    }

private:
    const Exchange& io_;
    const Type& type_;
    std::string_view key_;
};

void exchangeWeapon(const Exchange& io, const Type& type, assets::Weapon& weapon) {
    for (const auto& [key, member] : assets::fieldsOf(weapon, assets::WeaponKeySet::Cod4))
        std::visit(FieldExchange{io, type, key}, member);
}

}  // namespace

assets::Weapon readWeapon(const Record& record) {
    assets::Weapon weapon{.name = record.assetName()};
    exchangeWeapon(Exchange{record}, record.type(), weapon);
    return weapon;
}

void write(const assets::Weapon& weapon, const Draft& draft) {
    // The original takes a weapon's strings to be empty, never null.
    for (const Field& field : draft.type().fields) {
        if (field.type->kind == Type::Kind::String && field.name != "name") draft.setText(field.name, "");
    }
    assets::Weapon copy = weapon;
    exchangeWeapon(Exchange{draft}, draft.type(), copy);
}

}  // namespace oiw::formats::zone::iw3
