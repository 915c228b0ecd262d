// Reads a `weapon` statement. Its keys are those of CoD4's weapon files, and its times are seconds.
#include <algorithm>
#include <map>
#include <set>

#include "assets/weapon_fields.h"
#include "base/text.h"
#include "formats/text/info_string.h"
#include "formats/text/weapon_file.h"
#include "pack/models/models.h"

namespace oiw::pack {
namespace {

using WeaponKeys = std::map<std::string, std::string>;

void checkWeaponKey(const Statement& line) {
    static assets::Weapon blank;
    static const std::vector<assets::WeaponField> fields = fieldsOf(blank);
    const auto field = std::ranges::find(fields, line.keyword, &assets::WeaponField::key);
    if (field == fields.end()) line.fail(fmt::format("a weapon has no key '{}'", line.keyword));
    const auto& member = field->member;
    if (std::holds_alternative<std::vector<std::string>*>(member) ||
        std::holds_alternative<std::vector<assets::NoteSound>*>(member))
        return;
    line.expectArguments(1);
    if (const auto* choice = std::get_if<assets::WeaponField::Word>(&member)) {
        if (std::ranges::count(choice->words, line.word(0)) == 0)
            line.fail(fmt::format("there is no {} '{}'", line.keyword, line.word(0)));
    } else if (!std::holds_alternative<std::string*>(member)) {
        line.number(0);
    }
}

// The kind of asset that a key names, or nothing. Sounds are checked with their aliases.
std::string_view kindNamedBy(std::string_view key) {
    if (key.ends_with("Anim")) return "xanim";
    if (key.find("Model") != std::string_view::npos) return "xmodel";
    if ((key.ends_with("Icon") && key != "flipKillIcon") || key == "reticleCenter" || key == "reticleSide" ||
        key.starts_with("adsOverlayShader"))
        return "material";
    if (key.ends_with("Effect")) return "fx";
    if (key == "altWeapon") return "weapon";
    return key == "displayName" ? "localize" : "";
}

class WeaponReader {
public:
    WeaponSources read(std::vector<Statement> sources) {
        for (Statement& source : sources) {
            if (source.keyword == "weapon") {
                readWeapon(source);
            } else if (!takeAsset(source)) {
                source.fail(fmt::format("expected 'weapon', not '{}'", source.keyword));
            }
        }
        return std::move(out_);
    }

private:
    bool takeAsset(Statement& statement) {
        const std::string& keyword = statement.keyword;
        std::vector<Statement>* list = nullptr;
        if (keyword == "model" || keyword == "part") list = &out_.models;
        if (keyword == "icon") list = &out_.icons;
        if (keyword == "rig") list = &out_.rigs;
        if (list != nullptr) list->push_back(std::move(statement));
        return list != nullptr;
    }

    void readWeapon(Statement& source) {
        WeaponKeys keys;
        if (source.arguments.size() == 3 && source.word(1) == "from") {
            const auto base = weapons_.find(source.word(2));
            if (base == weapons_.end())
                source.fail(fmt::format("there is no weapon '{}' before this one", source.word(2)));
            keys = base->second;
        } else {
            source.expectArguments(1);
        }
        std::vector<Statement> motions;
        std::map<std::string, const Statement*> lastLines;
        for (Statement& line : source.children) {
            if (line.keyword == "motions") {
                motions.push_back(std::move(line));
            } else if (!takeAsset(line)) {
                checkWeaponKey(line);
                lastLines[line.keyword] = &line;
                std::string& value = keys[line.keyword] = {};
                for (const std::string& word : line.arguments) value += (value.empty() ? "" : "\n") + word;
            }
        }
        for (const auto& [key, line] : lastLines) {
            if (const std::string_view kind = kindNamedBy(key); !kind.empty() && !keys[key].empty())
                out_.references.emplace_back(kind, keys[key], *line);
        }
        if (!weapons_.emplace(source.word(0), keys).second)
            source.fail("there is already a weapon of this name");

        std::string file = "WEAPONFILE";
        for (const auto& [key, value] : keys) formats::appendInfo(file, key, value);
        out_.weapons.push_back(
            formats::readWeaponFile(file, source.word(0), fmt::format("{}:{}", source.file, source.line)));
        // A weapon file may list more than a zone has room for.
        if (out_.weapons.back().hiddenTags.size() > assets::maxHiddenTags)
            source.fail(fmt::format("hideTags has more than {} tags", assets::maxHiddenTags));
        if (out_.weapons.back().noteSounds.size() > assets::maxNoteSounds)
            source.fail(fmt::format("it has sounds for more than {} notes", assets::maxNoteSounds));
        for (Statement& block : motions) addRig(block, keys);
    }

    // The weapon's hands holding its gun, with the weapon's names and times for the animations.
    void addRig(Statement& motions, WeaponKeys& keys) {
        motions.expectArguments(0);
        Statement rig{"rig", {keys["handModel"]}, {}, motions.file, motions.line};
        rig.children.push_back({"attach", {keys["gunModel"], "tag_weapon"}, {}, motions.file, motions.line});
        for (Statement& child : motions.children) {
            if (child.keyword != "animation" || nameAnimation(child, keys))
                rig.children.push_back(std::move(child));
        }
        out_.rigs.push_back(std::move(rig));
    }

    // False where the weapon has no such animation, or shares one that is made already.
    bool nameAnimation(Statement& animation, WeaponKeys& keys) {
        const std::string action = animation.word(0);
        checkWeaponKey({action + "Anim", {""}, {}, animation.file, animation.line});
        const std::string& name = keys[action + "Anim"];
        if (name.empty() || !animations_.insert(base::toLower(name)).second) return false;
        std::vector<std::string>& words = animation.arguments;
        words[0] = name;
        if (std::erase(words, "timed") != 0 && base::parseFloat(keys[action + "Time"]).value_or(0) > 0)
            words.insert(words.begin() + 1, {"lasts", keys[action + "Time"]});
        return true;
    }

    WeaponSources out_;
    std::map<std::string, WeaponKeys> weapons_;
    std::set<std::string> animations_;
};

}  // namespace

WeaponSources readWeapons(std::vector<Statement> sources) {
    return WeaponReader{}.read(std::move(sources));
}

}  // namespace oiw::pack
