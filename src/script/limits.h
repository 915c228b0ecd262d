// What a script may use. Each is far above what the original allows; docs/script-language.md lists them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace oiw::script {

inline constexpr size_t maxFiles = 4096;
inline constexpr size_t maxFileBytes = size_t{4} << 20;
inline constexpr size_t maxFileTokens = 1'000'000;
inline constexpr size_t maxProgramTokens = 4'000'000;
inline constexpr size_t maxIncludes = 128;
inline constexpr size_t maxNameBytes = 255;
inline constexpr int maxNesting = 200;
// These three bound a function's registers, and the compiler's recursion.
inline constexpr int maxExpressionWeight = 3000;
inline constexpr size_t maxLocals = 1000;
inline constexpr size_t maxArguments = 255;

// A step is one instruction, or other work that takes about as long. These count within one frame.
inline constexpr int64_t defaultThreadSteps = 20'000'000;
inline constexpr int64_t threadsInFrameBudget = 4;
// What a thread may still do in a frame that others have used up.
inline constexpr int64_t lateThreadSteps = 20'000;
inline constexpr int maxReportsInFrame = 256;

inline constexpr size_t maxCallDepth = 8192;
inline constexpr size_t maxStackValues = size_t{1} << 19;
inline constexpr size_t maxThreads = 65'536;
inline constexpr size_t maxWatches = size_t{1} << 20;
inline constexpr int64_t maxWaitFrames = 0xFFFFFE;  // as in the original: over nine days

inline constexpr size_t maxStringBytes = 65'536;
inline constexpr int64_t maxLiveBytes = int64_t{128} << 20;
// Garbage included.
inline constexpr int64_t maxHeapBytes = int64_t{192} << 20;

}  // namespace oiw::script
