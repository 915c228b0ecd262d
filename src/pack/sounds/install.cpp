#include "pack/sounds/install.h"

#include "assets/weapon_fields.h"
#include "base/jobs.h"
#include "formats/iwd.h"
#include "pack/sounds/aliases.h"
#include "pack/sounds/synth.h"
#include "pack/templates.h"

namespace oiw::pack {
namespace {

constexpr uint32_t mp3Encoding = 0x55;  // as a WAV format tag

std::vector<std::string> aliasesNamedBy(std::span<const assets::Weapon> weapons) {
    std::vector<std::string> names;
    for (assets::Weapon weapon : weapons) {
        for (const auto& [key, member] : fieldsOf(weapon)) {
            const auto* text = std::get_if<std::string*>(&member);
            if (text == nullptr || (*text)->empty() || key.find("Sound") == std::string_view::npos) continue;
            names.push_back(**text + (key == "bounceSound" ? "_default" : ""));
        }
        for (const assets::NoteSound& note : weapon.noteSounds) names.push_back(note.sound);
    }
    return names;
}

std::vector<assets::LoadedSound> recordSounds(std::span<const Statement> sources, bool streamed) {
    std::vector<std::pair<const Statement*, int>> takes;
    for (const Statement& source : sources) {
        if (source.keyword != "sound" || SoundForm{source}.streamed != streamed) continue;
        for (int take = 0; take < SoundForm{source}.takes; ++take) takes.emplace_back(&source, take);
    }
    std::vector<assets::LoadedSound> sounds(takes.size());
    const auto record = [&](size_t index) {
        const auto [source, take] = takes[index];
        const assets::Samples samples = synthesise(*source, take);
        sounds[index] = {.name = soundFileName(*source, take),
                         .encoding = mp3Encoding,
                         .rate = samples.rate,
                         .channels = samples.channels,
                         .data = base::Bytes{encodeMp3(samples, SoundForm{*source}.kilobits)}};
    };
    base::Jobs{}.forEach(takes.size(), record);
    return sounds;
}

}  // namespace

void addSounds(const base::Path& contentFolder, std::span<const assets::Weapon> weapons,
               assets::Bundle& zone) {
    const std::vector<Statement> sources = expandTemplates(readSources(contentFolder / "sounds"));
    const base::Path channels = contentFolder / "raw" / "soundaliases" / "channels.def";
    compileAliases(
        sources,
        formats::readSoundChannels(base::asText(base::readFile(channels).bytes()), channels.string()),
        aliasesNamedBy(weapons), zone);
    zone.loadedSounds = recordSounds(sources, false);
}

void installStreamedSounds(const base::Path& contentFolder, const base::Path& packFolder) {
    std::vector<formats::IwdFile> files;
    for (const assets::LoadedSound& sound :
         recordSounds(expandTemplates(readSources(contentFolder / "sounds")), true)) {
        const base::ByteSpan bytes = sound.data.bytes();
        files.push_back({"sound/" + sound.name, {bytes.begin(), bytes.end()}});
    }
    base::writeFile(packFolder / "main" / "iw_01.iwd", formats::writeIwd(files));
}

}  // namespace oiw::pack
