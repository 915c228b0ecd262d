#include "bots/profile.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"

namespace oiw::bots {
namespace {

size_t placeInProfile(float Traits::*member) {
    return static_cast<size_t>(&fieldOf(member) - traitFields().data());
}

// A decimal comma counts as a point.
std::optional<float> readFigure(std::string_view text) {
    std::string figure{text};
    std::ranges::replace(figure, ',', '.');
    return base::parseFloat(figure);
}

void readSetting(Profile& profile, std::string_view line, const std::string& where) {
    const size_t equals = line.find('=');
    if (equals == std::string_view::npos) base::fail("{}: expected 'key = value'", where);
    const std::string key = base::toLower(base::trim(line.substr(0, equals)));
    const std::string_view text = base::trim(line.substr(equals + 1));
    if (key == "version") {
        if (base::parseInt(text) != profileVersion)
            base::fail("{}: a profile of version '{:.20}', and this release reads {}", where, text,
                       profileVersion);
        return;
    }
    const auto field = std::ranges::find(traitFields(), key, &TraitField::key);
    if (field == traitFields().end()) base::fail("{}: there is no trait '{:.40}'", where, key);
    const std::optional<float> value = readFigure(text);
    if (!value || *value < field->low || *value > field->high)
        base::fail("{}: {} takes a number from {} to {}, not '{:.20}'", where, key, field->low, field->high,
                   text);
    profile.set(field->member, *value);
}

}  // namespace

bool Profile::empty() const {
    return std::ranges::none_of(values_, &std::optional<float>::has_value);
}

std::optional<float> Profile::operator[](float Traits::*member) const {
    return values_[placeInProfile(member)];
}

void Profile::set(float Traits::*member, float value) {
    const TraitField& field = fieldOf(member);
    values_[placeInProfile(member)] = std::clamp(value, field.low, field.high);
}

Profile readProfile(std::string_view bytes, std::string_view source) {
    const std::string text = base::toUtf8(bytes);
    Profile profile;
    int number = 0;
    for (const std::string_view whole :
         base::split(text, text.find('\n') == std::string::npos ? '\r' : '\n')) {
        const std::string_view line = base::trim(whole.substr(0, whole.find('#')));
        ++number;
        if (!line.empty()) readSetting(profile, line, fmt::format("{}:{}", source, number));
    }
    if (profile.empty()) base::fail("{}: the profile sets no trait", source);
    return profile;
}

std::string writeProfile(const Profile& profile) {
    std::string text = fmt::format("version = {}\n", profileVersion);
    for (const TraitField& field : traitFields()) {
        const std::optional<float> value = profile[field.member];
        const float shown = value.value_or(field.regular);
        const std::string setting =
            fmt::format("{}{} = {:.{}g}", value ? "" : "# ", field.key, shown, shown < 999 ? 3 : 5);
        text += fmt::format("{:32}# {}\n", setting, field.help);
    }
    return text;
}

Traits traitsFor(float skill, const Profile& profile) {
    Traits traits = traitsFor(skill);
    traits.fitted = !profile.empty();
    for (const TraitField& field : traitFields()) {
        if (const auto value = profile[field.member])
            traits.*field.member =
                std::clamp(*value * (field.at(skill) / field.regular), field.low, field.high);
    }
    return traits;
}

Traits traitsFor(float skill, const Profile& profile, base::Random random) {
    constexpr float variety = 0.08F;
    Traits traits = traitsFor(skill, profile);
    for (const TraitField& field : traitFields()) {
        const float varied = traits.*field.member * random.between(1 - variety, 1 + variety);
        if (profile[field.member]) traits.*field.member = std::clamp(varied, field.low, field.high);
    }
    return traits;
}

}  // namespace oiw::bots
