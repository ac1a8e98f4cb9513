import { useShop } from '../lib/shop';

// Each drawing is three paths on a 120-unit square: the colored body, dark parts and light lines.
const DRAWINGS: Record<string, [string, string, string]> = {
  jacket: ['M46 32q-2-18 14-18t14 18l16 7 14 50-12 4-10-34v45H38V59L28 93l-12-4 14-50z', 'M51 30q0-10 9-10t9 10l-9 9z', 'M60 42v60M45 76v12M75 76v12'],
  fleece: ['M48 22h24v8l18 8 14 52-12 3-10-35v44H38V58L28 93l-12-3 14-52 18-8z', 'M38 97h44v6H38zM66 48h12v13H66z', 'M60 24v34'],
  tee: ['M46 26q14 10 28 0l20 9 10 22-16 6-6-10v47H38V53l-6 10-16-6 10-22z', 'M47 68l10-17 6 9 3-4 8 12z', 'M48 31q12 10 24 0'],
  socks: ['M54 18h28v56q0 9-8 14l-26 15q-14 5-18-6-2-8 7-14l17-11z', 'M54 18h28v10H54zM82 68v6q0 9-10 15-6-15 10-21z', 'M56 38h24M56 46h24'],
  hat: ['M28 78q0-44 32-44t32 44z', 'M24 76h72v20H24zM60 16a10 10 0 1 0 .1 0', 'M36 81v10M48 81v10M60 81v10M72 81v10M84 81v10'],
  pack: ['M34 46q0-24 26-24t26 24v50q0 8-8 8H42q-8 0-8-8z', 'M25 66h9v30h-9zM86 66h9v30h-9zM43 70h34v25H43zM52 14h16v9H52z', 'M38 50h44M50 42v16M70 42v16M49 77h22'],
  duffel: ['M28 46h64q14 0 14 23T92 92H28q-14 0-14-23t14-23z', 'M38 92V46q0-22 22-22t22 22v46h-6V46q0-16-16-16T44 46v46z', 'M24 56h72'],
  tent: ['M10 94q12-62 50-62t50 62z', 'M42 94q4-34 18-44 14 10 18 44zM6 94h108v3H6z', 'M26 90q8-46 30-55M94 90q-8-46-30-55'],
  bag: ['M38 34q0-22 22-22t22 22l-6 66q-1 8-16 8t-16-8z', 'M60 21a12 11 0 1 0 .1 0', 'M43 54h34M44 68h32M46 82h28M47 95h26'],
  pad: ['M42 14h36q8 0 8 8v76q0 8-8 8H42q-8 0-8-8V22q0-8 8-8z', 'M72 8h8v7h-8z', 'M45 26v68M55 26v68M65 26v68M75 26v68'],
  stove: ['M32 100V84q0-16 28-16t28 16v16zM60 14q16 18 0 26-16-8 0-26z', 'M55 50h10v19H55zM32 42h56l-8 9H40zM30 98h60v5H30z', 'M42 87h36'],
  fuel: ['M28 96V64q0-24 32-24t32 24v32z', 'M51 30h18v11H51zM26 94h68v6H26z', 'M60 58q15 18 0 26-15-8 0-26z'],
  mug: ['M26 38h56v50q0 8-8 8H34q-8 0-8-8z', 'M24 34h60v6H24zM82 48q22 0 22 17T82 82v-7q15 0 15-10T82 55z', 'M38 76l11-18 8 11 4-5 9 12'],
  pot: ['M24 54h66v34q0 8-8 8H32q-8 0-8-8z', 'M21 47h72v7H21zM50 38h14v9H50zM90 60h22v6H90z', 'M34 66h10M34 75h6M34 84h10'],
  bottle: ['M50 30h20q10 6 10 18v50q0 7-7 7H47q-7 0-7-7V48q0-12 10-18z', 'M49 15h22v15H49z', 'M49 56h10M49 68h6M49 80h10'],
  headlamp: ['M12 54q48-16 96 0v18q-48-12-96 0z', 'M44 42h32q6 0 6 6v24q0 6-6 6H44q-6 0-6-6V48q0-6 6-6z', 'M60 50a10 10 0 1 0 .1 0M60 57a3 3 0 1 0 .1 0'],
  lantern: ['M42 44h36l5 46H37z', 'M38 36h44v9H38zM34 90h52v12H34zM42 36q0-22 18-22t18 22h-4q0-18-14-18T46 36z', 'M54 56v24M66 56v24'],
};

export function ProductArt({ art, color, label }: { art: string; color: string; label?: string }) {
  const fill = useShop().settings.colors[color] ?? '#596579';
  const [body, dark, lines] = DRAWINGS[art] ?? DRAWINGS.duffel;
  return (
    <svg className="art" viewBox="0 0 120 120" style={{ background: `${fill}1f` }} {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}>
      <circle cx="60" cy="60" r="47" fill="#fff" opacity=".6" />
      <path d={body} fill={fill} />
      <path d={dark} fill="#1d2340" />
      <path d={lines} fill="none" stroke="#fff" strokeWidth="2" strokeLinecap="round" strokeLinejoin="round" opacity=".8" />
    </svg>
  );
}
