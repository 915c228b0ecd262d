// The sound device, through SDL. There need not be one: it may come and go while the game runs.
#pragma once

#include <string>
#include <vector>

#include "audio/mixer.h"
#include "base/stopwatch.h"

namespace oiw::client {

// The values that snd_device can have, besides the empty one.
std::vector<std::string> soundDeviceNames();

class Speakers {
public:
    // Both must outlive it. The mixer is open for as long as a device is.
    Speakers(audio::Mixer& mixer, const audio::Settings& settings) : mixer_{mixer}, settings_{settings} {}
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers() { close(); }

    // Once a frame. Follows the settings, notices a lost device, and now and then looks for a better one.
    void tend();

private:
    bool open(const std::string& name);
    void close();

    audio::Mixer& mixer_;
    const audio::Settings& settings_;
    uint32_t device_ = 0;
    std::string name_;                    // of the open device; empty for the system's
    std::pair<std::string, int> wanted_;  // snd_device and snd_speakers, as last seen
    base::Stopwatch clock_;
    double nextLook_ = 0;
    bool complained_ = false;
};

}  // namespace oiw::client
