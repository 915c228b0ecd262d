#include "install/other_sounds.h"

#include <algorithm>
#include <set>

#include "assets/weapon_fields.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/sound/sound.h"
#include "formats/sound/wma.h"

namespace oiw::install {
namespace {

std::set<std::string> animationsNamedBy(assets::Weapon& gun) {
    std::set<std::string> names;
    for (const auto& [key, member] : assets::fieldsOf(gun)) {
        std::string* const* name = std::get_if<std::string*>(&member);
        if (name != nullptr && key.find("Anim") != std::string_view::npos)
            names.insert(base::toLower(**name));
    }
    return names;
}

}  // namespace

bool adoptNoteSounds(assets::Bundle& guns, std::span<const assets::Bundle> zones) {
    constexpr std::string_view mark = "sndnt#";
    std::set<std::string> aliases;
    for (const assets::SoundAlias& alias : guns.sounds) aliases.insert(base::toLower(alias.name));
    for (const assets::Bundle& zone : zones) {
        for (const assets::SoundAlias& alias : zone.sounds) aliases.insert(base::toLower(alias.name));
    }
    aliases.erase("");

    bool hasAny = false;
    for (assets::Weapon& gun : guns.weapons) {
        const std::set<std::string> own = animationsNamedBy(gun);
        std::set<std::string> mapped;
        for (const assets::NoteSound& each : gun.noteSounds) mapped.insert(base::toLower(each.note));
        for (const assets::Animation& animation : guns.animations) {
            if (!own.contains(base::toLower(animation.name))) continue;
            for (const assets::Note& note : animation.notes) {
                const std::string name = base::toLower(note.name);
                const std::string alias = name.substr(name.starts_with(mark) ? mark.size() : 0);
                if (!aliases.contains(alias) || !mapped.insert(name).second) continue;
                gun.noteSounds.push_back({name, alias});
                hasAny = true;
            }
        }
    }
    return hasAny;
}

void unpackSounds(assets::Bundle& bundle) {
    std::set<std::string> lost;
    for (assets::LoadedSound& sound : bundle.loadedSounds) {
        if (sound.encoding != formats::wavWma) continue;
        try {
            sound = formats::readWav(base::Bytes{formats::writeWav(formats::decodeWma(sound))}, sound.name);
        } catch (const base::Error& error) {
            base::logInfo("{}; going on without it", error.what());
            lost.insert(base::toLower(sound.name));
        }
    }
    std::erase_if(bundle.loadedSounds,
                  [](const assets::LoadedSound& sound) { return sound.encoding == formats::wavWma; });
    const auto isLost = [&](const assets::SoundVariant& variant) {
        return !variant.streamed && lost.contains(base::toLower(variant.file));
    };
    for (assets::SoundAlias& alias : bundle.sounds) {
        if (std::erase_if(alias.variants, isLost) != 0 && alias.variants.empty()) alias.name.clear();
    }
    std::erase_if(bundle.sounds, [](const assets::SoundAlias& alias) { return alias.name.empty(); });
}

}  // namespace oiw::install
