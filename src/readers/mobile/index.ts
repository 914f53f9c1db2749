import type { Ecosystem } from '../reader.js';
import { cocoapods } from './cocoapods.js';
import { dartTest } from './dart-test.js';
import { dart } from './dart.js';
import { fastlane } from './fastlane.js';
import { pub } from './pub.js';
import { swift, swiftlint } from './swift.js';
import { xcodebuild } from './xcodebuild.js';
import { xctest } from './xctest.js';

export const mobile: Ecosystem = {
  name: 'mobile',
  title: 'Swift, Xcode, Dart and Flutter',
  readers: [swift, xcodebuild, xctest, swiftlint, cocoapods, fastlane, pub, dart, dartTest],
};
