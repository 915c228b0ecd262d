#include "formats/text/config.h"

#include <map>

#include "base/error.h"
#include "base/text.h"
#include "formats/text/plain_text.h"

namespace oiw::formats {
namespace {

// The variables of a file whose names begin with `prefix`.
class Variables {
public:
    Variables(std::string_view file, std::string_view prefix, std::string_view sourceName)
        : source_{sourceName} {
        for (base::Command& command : readConfig(file, sourceName)) {
            const std::string name = base::toLower(command.words[0]);
            if (name.starts_with(prefix) && command.words.size() > 1)
                commands_[name.substr(prefix.size())] = std::move(command);
        }
        if (commands_.empty()) base::fail("{}: it sets no variable that begins with {}", sourceName, prefix);
    }

    template <typename Value>
    void get(std::string_view name, Value& value) const {
        if (const auto found = commands_.find(base::toLower(name)); found != commands_.end())
            convert(found->second, value);
    }

    std::vector<std::pair<std::string, float>> numbersBelow(std::string_view stem) const {
        std::vector<std::pair<std::string, float>> numbers;
        for (const auto& [name, command] : commands_) {
            if (name.starts_with(stem))
                numbers.emplace_back(name.substr(stem.size()), number(command, command.words[1]));
        }
        return numbers;
    }

private:
    float number(const base::Command& command, std::string_view text) const {
        return static_cast<float>(
            leadingNumber(text, command.words[0], fmt::format("{}: line {}", source_, command.line)));
    }

    static void convert(const base::Command& command, std::string& text) { text = command.words[1]; }
    void convert(const base::Command& command, float& value) const {
        value = number(command, command.words[1]);
    }
    void convert(const base::Command& command, bool& flag) const {
        flag = number(command, command.words[1]) != 0;
    }
    void convert(const base::Command& command, Vec3& vector) const {
        std::vector<std::string_view> parts = base::words(command.words[1]);
        parts.insert(parts.end(), command.words.begin() + 2, command.words.end());
        parts.resize(3);
        vector = {number(command, parts[0]), number(command, parts[1]), number(command, parts[2])};
    }

    std::string_view source_;
    std::map<std::string, base::Command> commands_;
};

void visitVision(assets::Vision& vision, const auto& visit) {
    visit("glow", vision.glows);
    visit("glowRadius0", vision.glowRadius);
    visit("glowBloomCutoff", vision.glowCutoff);
    visit("glowBloomDesaturation", vision.glowDesaturation);
    visit("glowBloomIntensity0", vision.glowIntensity);
    visit("filmEnable", vision.hasFilm);
    visit("filmContrast", vision.contrast);
    visit("filmBrightness", vision.brightness);
    visit("filmDesaturation", vision.desaturation);
    visit("filmInvert", vision.inverts);
    visit("filmLightTint", vision.lightTint);
    visit("filmDarkTint", vision.darkTint);
}

}  // namespace

std::vector<base::Command> readConfig(std::string_view file, std::string_view sourceName) {
    return base::parseCommands(plainText(file, sourceName));
}

assets::Vision readVision(std::string_view file, std::string_view sourceName) {
    const Variables set{file, "r_", sourceName};
    assets::Vision vision;
    visitVision(vision, [&](std::string_view name, auto& value) { set.get(name, value); });
    return vision;
}

size_t numbersInVisionSetting(std::string_view setting) {
    assets::Vision vision;
    size_t count = 0;
    visitVision(vision, [&]<typename Value>(std::string_view name, const Value& /*value*/) {
        if (base::equalsIgnoringCase(setting, fmt::format("r_{}", name)))
            count = std::is_same_v<Value, Vec3> ? 3 : 1;
    });
    return count;
}

assets::ShellShock readShellShock(std::string_view file, std::string_view sourceName) {
    const Variables set{file, "bg_shock_", sourceName};
    assets::ShellShock shock{.channelVolumes = set.numbersBelow("volume_")};
    set.get("screenType", shock.screenType);
    set.get("screenBlurBlendTime", shock.blurBlendTime);
    set.get("screenBlurBlendFadeTime", shock.blurFadeTime);
    set.get("screenFlashWhiteFadeTime", shock.flashWhiteFadeTime);
    set.get("screenFlashShotFadeTime", shock.flashShotFadeTime);
    set.get("viewKickPeriod", shock.kickPeriod);
    set.get("viewKickRadius", shock.kickRadius);
    set.get("viewKickFadeTime", shock.kickFadeTime);
    set.get("sound", shock.changesSound);
    set.get("soundLoop", shock.loop);
    set.get("soundLoopSilent", shock.silentLoop);
    set.get("soundEnd", shock.end);
    set.get("soundEndAbort", shock.abortedEnd);
    set.get("soundFadeInTime", shock.soundFadeInTime);
    set.get("soundFadeOutTime", shock.soundFadeOutTime);
    set.get("soundLoopFadeTime", shock.loopFadeTime);
    set.get("soundLoopEndDelay", shock.loopEndDelay);
    set.get("soundModEndDelay", shock.soundEndDelay);
    set.get("soundRoomType", shock.roomType);
    set.get("soundDryLevel", shock.dryLevel);
    set.get("soundWetLevel", shock.wetLevel);
    set.get("lookControl", shock.slowsLooking);
    set.get("lookControl_fadeTime", shock.lookFadeTime);
    set.get("lookControl_maxpitchspeed", shock.maxPitchSpeed);
    set.get("lookControl_maxyawspeed", shock.maxYawSpeed);
    set.get("lookControl_mousesensitivityscale", shock.mouseScale);
    set.get("movement", shock.slowsMovement);
    return shock;
}

}  // namespace oiw::formats
