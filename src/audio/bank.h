// A library's aliases, with their names resolved and their numbers checked at the first use of each.
#pragma once

#include <functional>
#include <unordered_map>

#include "assets/library.h"
#include "assets/sound.h"
#include "base/random.h"
#include "formats/sound/channels.h"

namespace oiw::audio {

// Streamed sounds, by their paths below sound/. `read` is called on other threads, and may throw.
struct SoundFiles {
    std::function<bool(std::string_view path)> exists;
    std::function<base::Bytes(std::string_view path)> read;
};

// Which of the player's volumes applies.
enum class Group : uint8_t { Effects, Music, Voice };

// A variant that can be played.
struct Take {
    // The share of its volume that is left at a distance.
    float falloff(float distance) const;

    assets::SoundVariant variant;
    const assets::LoadedSound* loaded = nullptr;  // unless it is streamed
    const formats::SoundChannel* channel = nullptr;
    Group group = Group::Effects;
    std::vector<Vec2> curve;
    const assets::SoundAlias* secondary = nullptr;
    const assets::SoundAlias* chain = nullptr;
    std::string caption;
};

class Bank {
public:
    Bank(const assets::Library& library, SoundFiles files);

    const assets::Library& library() const { return library_; }
    const SoundFiles& files() const { return files_; }

    // Where none of the alias's files is there, those of the base pack's alias of that name.
    std::span<const Take> takesOf(const assets::SoundAlias& alias) { return entryOf(alias).takes; }
    // By their probabilities, and not the last one again where there are three or more. Null if there is
    // none.
    const Take* choose(const assets::SoundAlias& alias, base::Random& random);

private:
    struct Entry {
        std::vector<Take> takes;
        const Take* last = nullptr;
    };

    Entry& entryOf(const assets::SoundAlias& alias);
    std::optional<Take> prepare(const assets::SoundVariant& variant) const;

    const assets::Library& library_;
    SoundFiles files_;
    std::vector<formats::SoundChannel> channels_;
    std::unordered_map<const assets::SoundAlias*, Entry> entries_;
};

}  // namespace oiw::audio
