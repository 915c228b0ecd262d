#include "pack/sounds/aliases.h"

#include <algorithm>
#include <map>
#include <set>

#include "pack/sounds/synth.h"

namespace oiw::pack {
namespace {

bool fitsAliasPattern(std::string_view name, std::string_view pattern) {
    const size_t star = pattern.find('*');
    return name.size() + 1 >= pattern.size() && name.starts_with(pattern.substr(0, star)) &&
           name.ends_with(pattern.substr(star + 1));
}

Vec2 rangeIn(const Statement& line, float low, float high) {
    if (line.arguments.size() > 2) line.expectArguments(2);
    const Vec2 range{line.number(0), line.number(line.arguments.size() > 1 ? 1 : 0)};
    if (range.x < low || range.x > range.y || range.y > high)
        line.fail(fmt::format("'{}' must rise, within {} to {}", line.keyword, low, high));
    return range;
}

class AliasCompiler {
public:
    AliasCompiler(std::span<const formats::SoundChannel> channels, assets::Bundle& zone)
        : channels_{channels}, zone_{zone} {}

    void declare(const Statement& source) {
        if (source.keyword == "curve") {
            assets::SoundCurve& curve = zone_.soundCurves.emplace_back(assets::SoundCurve{source.word(0)});
            for (size_t index = 1; index < source.arguments.size(); index += 2)
                curve.knots.emplace_back(source.number(index), source.number(index + 1));
            if (curve.knots.size() > 8) source.fail("a curve has at most 8 knots");
        } else if (source.keyword == "sound") {
            if (!sounds_.emplace(source.word(0), &source).second)
                source.fail(fmt::format("there already is a sound '{}'", source.word(0)));
        } else if (source.keyword != "alias") {
            source.fail(fmt::format("expected 'sound', 'alias' or 'curve', not '{}'", source.keyword));
        }
    }

    void add(const Statement& source, const std::string& name) {
        if (!made_.insert(name).second) source.fail(fmt::format("there already is an alias '{}'", name));
        assets::SoundVariant variant{.curve = "default"};
        for (const Statement& line : source.children) read(line, variant);
        assets::SoundAlias& alias = zone_.sounds.emplace_back(assets::SoundAlias{name});
        const Statement& played = source.child("plays");
        played.word(0);
        for (const std::string& soundName : played.arguments) {
            const auto sound = sounds_.find(soundName);
            if (sound == sounds_.end()) played.fail(fmt::format("there is no sound '{}'", soundName));
            const SoundForm form{*sound->second};
            variant.streamed = form.streamed;
            variant.loops = form.overlap > 0;
            variant.loopsFromAnywhere = variant.loops && !form.streamed;
            for (int take = 0; take < form.takes; ++take) {
                variant.file = soundFileName(*sound->second, take);
                alias.variants.push_back(variant);
            }
        }
    }

    bool has(const std::string& name) const { return made_.contains(name); }

private:
    void read(const Statement& line, assets::SoundVariant& variant) const {
        const std::string& key = line.keyword;
        if (key == "channel") {
            const auto channel = std::ranges::find(channels_, line.word(0), &formats::SoundChannel::name);
            if (channel == channels_.end()) line.fail(fmt::format("there is no channel '{}'", line.word(0)));
            variant.channel = static_cast<int>(channel - channels_.begin());
        } else if (key == "curve") {
            variant.curve = line.word(0);
            if (std::ranges::count(zone_.soundCurves, variant.curve, &assets::SoundCurve::name) == 0)
                line.fail(fmt::format("there is no curve '{}'", variant.curve));
        } else if (key == "volume") {
            variant.volume = rangeIn(line, 0, 1);
        } else if (key == "pitch") {
            variant.pitch = rangeIn(line, 0.1F, 4);
        } else if (key == "distance") {
            variant.distance = rangeIn(line, 0, 1e6F);
        } else if (key == "slave") {
            variant.isSlave = true;
            variant.slaveShare = rangeIn(line, 0, 1).x;
        } else if (key == "master") {
            variant.isMaster = true;
        } else if (key == "secondary") {
            variant.secondary = line.word(0);
        } else if (key == "caption") {
            variant.subtitle = line.word(0);
        } else if (key != "plays") {
            line.fail(fmt::format("an alias has no '{}'", key));
        }
    }

    std::span<const formats::SoundChannel> channels_;
    assets::Bundle& zone_;
    std::map<std::string, const Statement*> sounds_;
    std::set<std::string> made_;
};

}  // namespace

std::string soundFileName(const Statement& sound, int take) {
    return fmt::format("oiw/{}_{}.mp3", sound.word(0), take + 1);
}

void compileAliases(std::span<const Statement> sources, std::span<const formats::SoundChannel> channels,
                    std::span<const std::string> wanted, assets::Bundle& zone) {
    AliasCompiler compiler{channels, zone};
    for (const Statement& source : sources) compiler.declare(source);
    std::vector<std::pair<std::string_view, const Statement*>> patterns;
    for (const Statement& source : sources) {
        if (source.keyword != "alias") continue;
        for (const std::string& name : source.arguments)
            name.find('*') != std::string::npos ? void(patterns.emplace_back(name, &source))
                                                : compiler.add(source, name);
    }
    for (const std::string& name : wanted) {
        if (compiler.has(name)) continue;
        const auto pattern = std::ranges::find_if(
            patterns, [&](const auto& each) { return fitsAliasPattern(name, each.first); });
        if (pattern == patterns.end())
            base::fail("a weapon plays '{}', which no alias in content/sounds fits", name);
        compiler.add(*pattern->second, name);
    }
    for (const Statement& source : sources) {
        const Statement* secondary = source.keyword == "alias" ? source.find("secondary") : nullptr;
        if (secondary != nullptr && !compiler.has(secondary->word(0)))
            secondary->fail(fmt::format("there is no alias '{}'", secondary->word(0)));
    }
}

}  // namespace oiw::pack
