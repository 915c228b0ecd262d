// A seed for the fuzzers: operators, arrays and the core built-ins.
main() {
    a = 7; b = -2.5; v = (1, a, b); s = "x\n" + a + v;
    a = (a + 1) * 3 % 5 << 2 >> 1 & 255 | 4 ^ ~a;
    b /= 3; v = v * 2 - (1, 1, 1) / b;
    if (a >= 2 && !(b < a) || s != "y") a--; else if (v == 0) a++; else a = undefined;
    list[0][1] = s; list["k"] = list; copy = list; list[0] = undefined; game[a] = copy;
    for (i = 0; i < list.size; i++) print(getArrayKeys(list)[i], s[i], v[i]);
    print(int("12"), abs(b), min(a, b), max(a, b), floor(b), ceil(b), sqrt(b), sin(a), cos(a), tan(a));
    print(asin(.5), acos(.5), atan(b), randomInt(3), randomIntRange(1, 3), randomFloatRange(b, 9));
    wait 0.05;
    w = vectorToAngles(vectorNormalize(v));
    print(distance(v, w), distance2D(v, w), closer(v, w, v), vectorDot(v, w), vectorLerp(v, w, b));
    print(anglesToUp(w), combineAngles(w, v), vectorFromLineToPoint(v, w, v), pointOnSegmentNearestToPoint(v, w, w));
    print(isSubStr(s, "x"), getSubStr(s, 1, 3), toLower(s), strTok(s, ", ")[0], isString(s), &"KEY");
    assertEx(isDefined(copy), "why");
}
