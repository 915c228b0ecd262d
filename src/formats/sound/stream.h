// A WAV or MP3 file that is decoded a piece at a time, for music and other long sounds.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "assets/sound.h"

namespace oiw::formats {

class SoundStream {
public:
    // Throws for a file that does not begin as a sound.
    SoundStream(const base::Bytes& file, std::string_view sourceName);
    ~SoundStream();
    SoundStream(SoundStream&& other) noexcept;
    SoundStream& operator=(SoundStream&& other) noexcept;

    uint32_t rate() const { return samples_.rate; }
    uint32_t channels() const { return samples_.channels; }

    // Returns how many values it wrote: fewer than fit only at the end. Damage is an end.
    size_t read(std::span<int16_t> values);
    void rewind();

private:
    class Mp3;

    assets::Samples samples_;  // an MP3's has no values
    size_t position_ = 0;
    std::unique_ptr<Mp3> mp3_;
};

}  // namespace oiw::formats
