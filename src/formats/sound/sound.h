// Sound files, and the sounds inside zones, as 16-bit samples.
#pragma once

#include <string_view>
#include <vector>

#include "assets/sound.h"

namespace oiw::formats {

// The most that one sound may decode to: 25 minutes of CD audio.
inline constexpr size_t maxSoundBytes = size_t{256} << 20;

// WAV or MP3, whichever the content is: mods mix up the extensions.
assets::Samples readSoundFile(const base::Bytes& file, std::string_view sourceName);

// Finds the sound among a WAV file's chunks. Its data is a view of `file`, and its name is `sourceName`.
assets::LoadedSound readWav(const base::Bytes& file, std::string_view sourceName);
std::vector<uint8_t> writeWav(const assets::Samples& samples);

// Takes PCM of 8 to 32 bits, floats and MP3. 16-bit PCM is not copied. Errors carry the sound's name.
assets::Samples decodeSamples(const assets::LoadedSound& sound);

assets::Samples decodeMp3(base::ByteSpan file, std::string_view sourceName);

}  // namespace oiw::formats
