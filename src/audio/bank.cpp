#include "audio/bank.h"

#include <algorithm>
#include <cmath>

#include "assets/tables.h"
#include "assets/text_assets.h"
#include "audio/asset_names.h"
#include "base/log.h"

namespace oiw::audio {
namespace {

std::vector<formats::SoundChannel> channelsIn(const assets::Library& library) {
    for (const assets::Family family : {assets::Family::Game, assets::Family::BasePack}) {
        const auto* file = library.find<assets::RawFile>(names::channels, family);
        if (file == nullptr) continue;
        try {
            auto channels = formats::readSoundChannels(base::asText(file->content.bytes()), file->name);
            if (!channels.empty()) return channels;
        } catch (const base::Error& error) {
            base::logWarning("{}", error.what());
        }
    }
    return {};
}

void confine(float& value, float low, float high) {
    value = std::isnan(value) ? low : std::clamp(value, low, high);
}

void confine(Vec2& pair, float low, float high) {
    confine(pair.x, low, high);
    confine(pair.y, low, high);
}

Group groupOf(const formats::SoundChannel& channel) {
    if (channel.name.starts_with("music")) return Group::Music;
    return channel.name == "announcer" || channel.name == "mission" ? Group::Voice : Group::Effects;
}

}  // namespace

float Take::falloff(float distance) const {
    const Vec2 reach = variant.distance;
    if (distance <= reach.x) return 1;
    if (!(distance < reach.y)) return 0;
    const float along = (distance - reach.x) / (reach.y - reach.x);
    Vec2 before{0, 1};
    for (const Vec2 knot : curve) {
        if (knot.x >= along) return glm::mix(before.y, knot.y, (along - before.x) / (knot.x - before.x));
        before = knot;
    }
    return glm::mix(before.y, 0.0F, (along - before.x) / (1 - before.x));
}

Bank::Bank(const assets::Library& library, SoundFiles files)
    : library_{library}, files_{std::move(files)}, channels_{channelsIn(library)} {}

std::optional<Take> Bank::prepare(const assets::SoundVariant& variant) const {
    if (static_cast<size_t>(variant.channel) >= channels_.size()) return std::nullopt;
    Take take{.variant = variant, .channel = &channels_[variant.channel]};
    if (!variant.streamed) take.loaded = library_.find<assets::LoadedSound>(variant.file);
    const bool isThere = variant.streamed ? files_.exists && files_.exists(variant.file)
                                          : take.loaded != nullptr && !take.loaded->data.empty();
    if (!isThere) return std::nullopt;

    confine(take.variant.volume, 0, 1);
    confine(take.variant.pitch, 0.1F, 4);
    confine(take.variant.distance, 0, 1e7F);
    confine(take.variant.probability, 0, 1e6F);
    confine(take.variant.slaveShare, 0, 1);
    take.variant.startDelay = std::clamp(variant.startDelay, 0, 60000);
    take.group = groupOf(*take.channel);
    if (const auto* curve = library_.find<assets::SoundCurve>(variant.curve)) take.curve = curve->knots;
    for (Vec2& knot : take.curve) confine(knot, 0, 1);
    take.secondary = library_.find<assets::SoundAlias>(variant.secondary);
    take.chain = library_.find<assets::SoundAlias>(variant.chain);
    if (!variant.subtitle.empty()) take.caption = assets::localized(library_, variant.subtitle);
    return take;
}

Bank::Entry& Bank::entryOf(const assets::SoundAlias& alias) {
    const auto [found, isNew] = entries_.try_emplace(&alias);
    std::vector<Take>& takes = found->second.takes;
    if (!isNew) return found->second;

    const auto* packs = library_.find<assets::SoundAlias>(alias.name, assets::Family::BasePack);
    for (const assets::SoundAlias* source : {&alias, packs}) {
        if (source == nullptr || !takes.empty()) continue;
        for (const assets::SoundVariant& variant : source->variants) {
            if (std::optional<Take> take = prepare(variant)) takes.push_back(std::move(*take));
        }
    }
    // Retail's announcer has no subtitles, so it borrows ours for the same line.
    for (Take& take : takes) {
        if (take.caption.empty() && packs != nullptr && !packs->variants.empty())
            take.caption = packs->variants.front().subtitle;
    }
    return found->second;
}

const Take* Bank::choose(const assets::SoundAlias& alias, base::Random& random) {
    Entry& entry = entryOf(alias);
    const Take* chosen = nullptr;
    float total = 0;
    for (const Take& take : entry.takes) {
        if (&take == entry.last && entry.takes.size() > 2) continue;
        total += take.variant.probability;
        if (chosen == nullptr || random.unit() * total < take.variant.probability) chosen = &take;
    }
    return entry.last = chosen;
}

}  // namespace oiw::audio
