// Real time, for pacing and measuring. The simulation never reads it.
#pragma once

namespace oiw::base {

class Stopwatch {
public:
    Stopwatch();
    double seconds() const;
    double milliseconds() const { return seconds() * 1000; }

private:
    double start_;
};

void sleepSeconds(double seconds);

}  // namespace oiw::base
