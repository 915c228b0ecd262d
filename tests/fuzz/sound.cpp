#include "formats/sound/sound.h"

#include "formats/sound/bank_file.h"
#include "formats/sound/stream.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        if (const auto sound = oiw::formats::findUnplayable({nullptr, {data, size}}, "fuzz"))
            oiw::formats::decodeSamples(*sound);
        oiw::formats::SoundStream stream{{nullptr, {data, size}}, "fuzz"};
        std::array<int16_t, 4096> piece{};
        while (stream.read(piece) == piece.size()) {
        }
        stream.rewind();
        stream.read(piece);
        oiw::formats::writeWav(oiw::formats::readSoundFile({nullptr, {data, size}}, "fuzz"));
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}
