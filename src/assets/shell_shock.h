// What a blast or a flashbang does to a player's senses. Times are seconds.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace oiw::assets {

struct ShellShock {
    std::string screenType = "blurred";  // or "flashed" or "none"
    float blurBlendTime = 0;
    float blurFadeTime = 0;
    float flashWhiteFadeTime = 0;
    float flashShotFadeTime = 0;

    float kickPeriod = 0;
    float kickRadius = 0;
    float kickFadeTime = 0;

    bool changesSound = false;
    // Sound aliases.
    std::string loop;
    std::string silentLoop;
    std::string end;
    std::string abortedEnd;
    float soundFadeInTime = 0;
    float soundFadeOutTime = 0;
    float loopFadeTime = 0;
    float loopEndDelay = 0;
    float soundEndDelay = 0;
    std::string roomType;
    float dryLevel = 1;
    float wetLevel = 0;
    std::vector<std::pair<std::string, float>> channelVolumes;

    bool slowsLooking = false;
    float lookFadeTime = 0;
    float maxPitchSpeed = 0;
    float maxYawSpeed = 0;
    float mouseScale = 1;
    bool slowsMovement = false;
};

}  // namespace oiw::assets
